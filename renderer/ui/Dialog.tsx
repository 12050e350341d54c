import { X } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from './IconButton';
import { useCloseOnBack } from './navigation';
import { useStrings } from './settings';
import { useFocusTrap } from './use-focus-trap';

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

/** It is not a `<dialog>`, which Safari lacks before 15.4. */
export function Dialog({ title, question, className = '', status, onClose, children }: DialogProps): ReactNode {
  const { common } = useStrings();
  const id = useId();
  const backdrop = useFocusTrap();
  useCloseOnBack(onClose);

  function keepKeysInside(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) onClose();
  }

  return createPortal(
    <div
      className="backdrop"
      ref={backdrop}
      tabIndex={-1}
      onKeyDown={keepKeysInside}
      onClick={({ target, currentTarget }) => !question && target === currentTarget && onClose()}
    >
      <div
        className={`card dialog ${className}`}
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
