import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { makeFen } from '../../shared/rules/fen';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useStrings } from '../ui/settings';
import { useEditor } from './use-editor';

interface EditorButtonProps {
  readonly fen: string;
  readonly onFen: (fen: string) => void;
}

function EditorDialog({ fen, onFen, onClose }: EditorButtonProps & { readonly onClose: () => void }): ReactNode {
  const { editor: text } = useStrings(STUDY_STRINGS);
  const { position, board, tools, form, resets } = useEditor(fen);

  function finish(): void {
    onClose();
    if (position) onFen(makeFen(position));
  }

  return (
    <Dialog title={text.title} className="editor editor-dialog" onClose={onClose}>
      <div className="editor-parts">
        <div className="editor-board">{board}</div>
        <div className="form bare">
          <div className="tools">{tools}</div>
          {form}
        </div>
      </div>
      <div className="actions-row">
        {resets}
        <Button primary disabled={!position} onClick={finish}>
          {text.use}
        </Button>
      </div>
    </Dialog>
  );
}

/** For wherever a FEN is asked for. The editor opens over the form, which keeps what has been chosen in it. */
export function EditorButton(props: EditorButtonProps): ReactNode {
  const { editor: text } = useStrings(STUDY_STRINGS);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{text.title}</Button>
      {isOpen && <EditorDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
