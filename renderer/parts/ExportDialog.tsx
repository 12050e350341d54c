import type { ReactNode } from 'react';
import type { ExportFormat, Selection } from '../../shared/owner/library';
import type { TableView } from '../../shared/rooms/game/state';
import { exportGames } from '../services/exporting';
import { need } from '../services/services';
import { inBackground } from '../services/trouble';
import { download, PGN_TYPE } from '../ui/download';
import { ExportFormatDialog } from './ExportFormatDialog';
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
  function save(format: ExportFormat): void {
    const fileName = `${name}.pgn`;
    inBackground(
      'key' in what || 'pgn' in what
        ? need('ownGames')
            .export(what, format)
            .then((bytes) => download(fileName, bytes.slice(), PGN_TYPE))
        : exportGames(what, format, fileName),
    );
  }

  return <ExportFormatDialog onSave={save} onClose={onClose} />;
}
