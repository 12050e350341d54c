import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  /** Shown beside the icon: a count, or `true` for a dot. */
  readonly badge?: number | boolean;
  /** For one that stays down. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** An icon builds its drawing anew each time that it is rendered, which every move would otherwise pay for. */
export const Drawing = memo(function Drawing({ icon: Icon }: Pick<IconButtonProps, 'icon'>): ReactNode {
  return <Icon aria-hidden />;
});

/** For the few signs that everyone reads, such as arrows and a cross. Anything else is a `Tool`. */
export function IconButton({ icon, label, disabled, badge, pressed, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={badge === true ? 'icon-button unread' : 'icon-button'}
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Drawing icon={icon} />
      {typeof badge === 'number' && badge}
    </button>
  );
}
