import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly word: string;
  /** The whole of what it does, where one word cannot say it. */
  readonly label?: string;
  readonly disabled?: boolean;
  /** For one that stays down. */
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** An icon with its word beneath. */
export function Tool({ icon: Icon, word, label, disabled, pressed, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className="icon-button tool"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon aria-hidden />
      <span>{word}</span>
    </button>
  );
}
