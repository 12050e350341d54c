import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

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

export function IconButton({ icon: Icon, label, disabled, badge, pressed, onClick }: IconButtonProps): ReactNode {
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
      <Icon aria-hidden />
      {typeof badge === 'number' && badge}
    </button>
  );
}
