import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { Miniature } from '../../board/Miniature';
import type { StoredGame } from '../../services/in-browser/stored-games';
import { openGame } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useCaption } from './use-caption';

interface GameRowProps {
  readonly stored: StoredGame;
  readonly isUnsaved: boolean;
  readonly onSave: (name: string) => void;
  readonly onDelete: () => void;
}

export function GameRow({ stored, isUnsaved, onSave, onDelete }: GameRowProps): ReactNode {
  const { browser: text, library, exporting, common } = useStrings(STUDY_STRINGS, BROWSER_STRINGS);
  const { position, name, facts, opening } = useCaption(stored);
  return (
    <li className="own-game">
      <button type="button" className="row" onClick={() => inBackground(openGame(stored.id))}>
        <Miniature position={position} />
        <span className="row-text">
          <strong>{name}</strong> <span className="soft">{facts}</span> <span className="soft">{opening}</span>{' '}
          {isUnsaved && <span className="unsaved">{text.notStored}</span>}
        </span>
      </button>
      <span className="own-game-tools">
        <Tool icon={Download} word={exporting.save} label={text.save(name)} onClick={() => onSave(name)} />
        <Tool icon={Trash2} word={common.delete} label={library.delete(name)} onClick={onDelete} />
      </span>
    </li>
  );
}
