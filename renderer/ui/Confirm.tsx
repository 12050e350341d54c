import type { ReactNode } from 'react';
import { useStrings } from '../settings/store';
import { Button } from './Button';
import { Dialog } from './Dialog';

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

/** A question before a step that cannot be taken back. */
export function Confirm({ title, body, action, onConfirm, refusal, alternative, onClose }: ConfirmProps): ReactNode {
  const { confirm } = useStrings();

  function answer(proceed: () => void): void {
    onClose();
    proceed();
  }

  return (
    <Dialog title={title} question={body} className={alternative ? 'three-answers' : ''} onClose={onClose}>
      <div className="buttons">
        <Button onClick={onClose}>{refusal ?? confirm.keepPlaying}</Button>
        {alternative && <Button onClick={() => answer(alternative.onConfirm)}>{alternative.action}</Button>}
        <Button primary onClick={() => answer(onConfirm)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
