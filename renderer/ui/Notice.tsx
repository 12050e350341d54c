import type { ReactNode } from 'react';

interface NoticeProps {
  readonly warning?: boolean;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Something to tell the user, with the ways forward from it. It never blocks the screen. */
export function Notice({ warning, actions, children }: NoticeProps): ReactNode {
  return (
    <div className={warning ? 'notice warning' : 'notice'} role={warning ? 'alert' : 'status'}>
      <div className="notice-text">{children}</div>
      {actions && <div className="buttons">{actions}</div>}
    </div>
  );
}
