import { useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { formatFor } from '../../shared/owner/export-targets';
import type { Selection } from '../../shared/owner/library';
import type { TableView } from '../../shared/rooms/game/state';
import { exportGames } from '../services/exporting';
import { need } from '../services/services';
import { inBackground } from '../services/trouble';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { download, PGN_TYPE } from '../ui/download';
import { useNotation } from '../ui/notation';
import { useStrings } from '../ui/settings';
import { ExportFormatChoice } from './ExportFormatChoice';
import { fileNameOf, pgnOfTable } from './table-pgn';

interface ExportDialogProps {
  readonly what: Selection | { readonly key: number } | { readonly pgn: string };
  readonly name: string;
  readonly onClose: () => void;
}

export function ExportTableDialog({
  table,
  onClose,
}: {
  readonly table: TableView;
  readonly onClose: () => void;
}): ReactNode {
  return <ExportDialog what={{ pgn: pgnOfTable(table, 'iccs') }} name={fileNameOf(table)} onClose={onClose} />;
}

export function ExportDialog({ what, name, onClose }: ExportDialogProps): ReactNode {
  const { exporting: text, study } = useStrings(STUDY_STRINGS);
  const [format, setFormat] = useState(formatFor('chuhe', useNotation()));

  function save(): void {
    const fileName = `${name}.pgn`;
    inBackground(
      'key' in what || 'pgn' in what
        ? need('ownGames')
            .export(what, format)
            .then((bytes) => download(fileName, bytes.slice(), PGN_TYPE))
        : exportGames(what, format, fileName),
    );
    onClose();
  }

  return (
    <Dialog title={study.export} className="wide" onClose={onClose}>
      <ExportFormatChoice format={format} onChange={setFormat} />
      <div className="buttons">
        <Button primary onClick={save}>
          {text.save}
        </Button>
      </div>
    </Dialog>
  );
}
