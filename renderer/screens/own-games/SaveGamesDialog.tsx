import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { formatFor } from '../../../shared/owner/export-targets';
import { parsePgn } from '../../../shared/records/read-pgn';
import { makePgn } from '../../../shared/records/write-pgn';
import { ExportFormatChoice } from '../../parts/ExportFormatChoice';
import type { StoredGame } from '../../services/in-browser/stored-games';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download, PGN_TYPE } from '../../ui/download';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';

export interface Saving {
  readonly games: readonly StoredGame[];
  readonly name: string;
}

export function SaveGamesDialog({ games, name, onClose }: Saving & { readonly onClose: () => void }): ReactNode {
  const { exporting, study } = useStrings(STUDY_STRINGS);
  const [format, setFormat] = useState(formatFor('chuhe', useNotation()));

  function save(): void {
    download(`${name}.pgn`, games.map(({ pgn }) => makePgn(parsePgn(pgn), format.notation)).join('\n'), PGN_TYPE);
    onClose();
  }

  return (
    <Dialog title={study.export} className="wide" onClose={onClose}>
      <ExportFormatChoice format={format} onChange={setFormat} />
      <div className="buttons">
        <Button primary onClick={save}>
          {exporting.save}
        </Button>
      </div>
    </Dialog>
  );
}
