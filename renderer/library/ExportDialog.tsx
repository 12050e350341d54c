import { useState, type ReactNode } from 'react';
import { formatFor } from '../../shared/owner/export-targets';
import type { Selection } from '../../shared/owner/library';
import { fileNameOf, pgnOfTable } from '../table/download';
import type { SaveDialogProps } from '../table/SaveDialog';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { download, PGN_TYPE } from '../ui/download';
import { useNotation } from '../ui/notation';
import { ExportFormatChoice } from './ExportFormatChoice';
import { exportGames } from './exporting';
import { askLibrary, inBackground } from './store';
import { useAllStrings } from './strings';

interface ExportDialogProps {
  readonly what: Selection | { readonly key: number } | { readonly pgn: string };
  readonly name: string;
  readonly onClose: () => void;
}

export function ExportTableDialog({ table, onClose }: SaveDialogProps): ReactNode {
  return <ExportDialog what={{ pgn: pgnOfTable(table, 'iccs') }} name={fileNameOf(table)} onClose={onClose} />;
}

export function ExportDialog({ what, name, onClose }: ExportDialogProps): ReactNode {
  const { exporting: text, study } = useAllStrings();
  const [format, setFormat] = useState(formatFor('chuhe', useNotation()));

  function save(): void {
    const fileName = `${name}.pgn`;
    inBackground(
      'key' in what || 'pgn' in what
        ? askLibrary('export', what, format).then((bytes) => download(fileName, bytes.slice(), PGN_TYPE))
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
