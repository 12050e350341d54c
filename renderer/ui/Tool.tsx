import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Drawing } from './IconButton';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly word: string;
  /** Says more than there is room to show, such as whom it is about. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** Shown beside the icon: a count, or `true` for a dot. */
  readonly badge?: number | boolean;
  /** For one that stays down. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** An icon with its word: beneath it, or beside it in a list's row. */
export function Tool({ icon, word, label, disabled, badge, pressed, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className={badge === true ? 'icon-button tool unread' : 'icon-button tool'}
      aria-label={label ?? word}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <span data-count={typeof badge === 'number' ? badge : undefined}>
        <Drawing icon={icon} />
      </span>
      {word}
    </button>
  );
}
