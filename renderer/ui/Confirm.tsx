import { useEffect, useId, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStrings } from '../settings/store';
import { Button } from './Button';

interface ConfirmProps {
  readonly title: string;
  readonly body: string;
  readonly action: string;
  readonly onConfirm: () => void;
  /** The words for no, where there is no game to keep playing. */
  readonly refusal?: string;
  /** A second way to say yes. */
  readonly alternative?: { readonly action: string; readonly onConfirm: () => void } | undefined;
  /** Called after any answer. */
  readonly onClose: () => void;
}

/** A question before a step that cannot be taken back. It is not a `<dialog>`, which Safari lacks before 15.4. */
export function Confirm({ title, body, action, onConfirm, refusal, alternative, onClose }: ConfirmProps): ReactNode {
  const { confirm } = useStrings();
  const id = useId();
  const dialog = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.querySelector('button')?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function keepKeysInside(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Tab') return;
    event.preventDefault();
    const buttons = [...(dialog.current?.querySelectorAll('button') ?? [])];
    const next = buttons.findIndex((button) => button === document.activeElement) + (event.shiftKey ? -1 : 1);
    buttons.at(next % buttons.length)?.focus();
  }

  function answer(proceed: () => void): void {
    onClose();
    proceed();
  }

  return createPortal(
    <div className="backdrop" tabIndex={-1} onKeyDown={keepKeysInside}>
      <div
        className="card dialog"
        ref={dialog}
        role="alertdialog"
        aria-modal
        aria-labelledby={id}
        aria-describedby={`${id}-body`}
      >
        <h2 id={id}>{title}</h2>
        <p id={`${id}-body`}>{body}</p>
        <div className="buttons">
          <Button onClick={onClose}>{refusal ?? confirm.keepPlaying}</Button>
          {alternative && <Button onClick={() => answer(alternative.onConfirm)}>{alternative.action}</Button>}
          <Button primary onClick={() => answer(onConfirm)}>
            {action}
          </Button>
        </div>
      </div>
    </div>,
    document.body,
  );
}
