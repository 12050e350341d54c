import type { ReactNode } from 'react';

/** A whole screen with one thing to say. */
export function MessageScreen({
  children,
  actions,
}: {
  readonly children: ReactNode;
  readonly actions?: ReactNode;
}): ReactNode {
  return (
    <main className="message-screen">
      <h1 className="logo" lang="zh">
        楚河
      </h1>
      <div role="status">{children}</div>
      {actions && <div className="buttons">{actions}</div>}
    </main>
  );
}
