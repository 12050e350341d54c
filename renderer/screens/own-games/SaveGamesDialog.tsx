import type { ReactNode } from 'react';
import type { ExportFormat } from '../../../shared/owner/library';
import { parsePgn } from '../../../shared/records/read-pgn';
import { makePgn } from '../../../shared/records/write-pgn';
import { ExportFormatDialog } from '../../parts/ExportFormatDialog';
import type { StoredGame } from '../../services/in-browser/stored-games';
import { download, PGN_TYPE } from '../../ui/download';

export interface Saving {
  readonly games: readonly StoredGame[];
  readonly name: string;
}

export function SaveGamesDialog({ games, name, onClose }: Saving & { readonly onClose: () => void }): ReactNode {
  function save(format: ExportFormat): void {
    download(`${name}.pgn`, games.map(({ pgn }) => makePgn(parsePgn(pgn), format.notation)).join('\n'), PGN_TYPE);
  }

  return <ExportFormatDialog onSave={save} onClose={onClose} />;
}
