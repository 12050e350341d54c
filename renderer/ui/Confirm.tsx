import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useStrings } from './settings';

interface ConfirmProps {
  readonly title: string;
  readonly body: string;
  readonly action: string;
  readonly onConfirm: () => void;
  /** The words for no, in place of Cancel. */
  readonly refusal?: string;
  /** Called after any answer. */
  readonly onClose: () => void;
}

/** A question before a step that cannot be taken back. */
export function Confirm({ title, body, action, onConfirm, refusal, onClose }: ConfirmProps): ReactNode {
  const { common } = useStrings();

  function answer(): void {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} question={body} onClose={onClose}>
      <div className="buttons">
        <Button onClick={onClose}>{refusal ?? common.cancel}</Button>
        <Button primary onClick={answer}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
