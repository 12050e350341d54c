import '../../parts/record.css';
import './study.css';
import './study-small.css';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { useEditor } from '../../parts/use-editor';
import { studyPosition } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { goBack } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { useArrivalFocus } from '../../ui/use-arrival-focus';

export function EditorScreen({ fen }: { readonly fen: string }): ReactNode {
  const { editor: text, common } = useStrings(STUDY_STRINGS);
  const { position, board, tools, form, resets } = useEditor(fen);
  const heading = useArrivalFocus();
  return (
    <main className="game study editor">
      <header className="card player top">
        <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />
        <div className="game-text">
          <h1 ref={heading} tabIndex={-1}>
            {text.title}
          </h1>
        </div>
        {tools}
      </header>
      <div className="board-area">{board}</div>
      <section className="card panel form">{form}</section>
      <div className="actions">
        {resets}
        <Button primary disabled={!position} onClick={() => position && inBackground(studyPosition(position))}>
          {text.done}
        </Button>
      </div>
    </main>
  );
}
