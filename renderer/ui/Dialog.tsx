import { X } from 'lucide-react';
import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './IconButton';
import { useStrings } from './settings';

interface DialogProps {
  readonly title: string;
  /** Makes it a question, which has to be answered. */
  readonly question?: string;
  readonly className?: string;
  /** Goes beside the title. */
  readonly status?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

const TAB_STOPS = 'button:enabled, input:not([type="radio"]), input:checked, select, textarea, summary, [tabindex="0"]';

function tabStopsOf(dialog: HTMLElement | null): HTMLElement[] {
  const isShown = (stop: HTMLElement): boolean => !stop.closest('details:not([open]) > :not(summary)');
  return [...(dialog?.querySelectorAll<HTMLElement>(TAB_STOPS) ?? [])].filter(isShown);
}

/** It is not a `<dialog>`, which Safari lacks before 15.4. */
export function Dialog({ title, question, className = '', status, onClose, children }: DialogProps): ReactNode {
  const { common } = useStrings();
  const id = useId();
  const dialog = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    tabStopsOf(dialog.current)[0]?.focus();
    return () => {
      // Whatever was chosen in the dialog may have put the focus somewhere better.
      const isAdrift = document.activeElement === document.body;
      if (isAdrift && (opener instanceof HTMLElement || opener instanceof SVGElement)) opener.focus();
    };
  }, []);

  function keepKeysInside(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onClose();
    if (event.key !== 'Tab') return;
    event.preventDefault();
    const stops = tabStopsOf(dialog.current);
    const next = stops.findIndex((stop) => stop === document.activeElement) + (event.shiftKey ? -1 : 1);
    stops.at(next % stops.length)?.focus();
  }

  return createPortal(
    <div
      className="backdrop"
      tabIndex={-1}
      onKeyDown={keepKeysInside}
      onClick={({ target, currentTarget }) => !question && target === currentTarget && onClose()}
    >
      <div
        className={`card dialog ${className}`}
        ref={dialog}
        role={question ? 'alertdialog' : 'dialog'}
        aria-modal
        aria-labelledby={id}
        aria-describedby={question && `${id}-question`}
      >
        <div className="dialog-title">
          <h2 id={id}>{title}</h2>
          {status}
          {!question && <IconButton icon={X} label={common.close} onClick={onClose} />}
        </div>
        {question && <p id={`${id}-question`}>{question}</p>}
        {children}
      </div>
    </div>,
    document.body,
  );
}
