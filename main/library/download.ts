// An export as a download, for the owner's window in Electron and in a browser.
import type { LibraryCall } from '../../shared/owner/library';
import { EXPORT_PATH } from '../../shared/owner/routes';

export type AskLibrary = (call: LibraryCall) => Promise<unknown>;

export interface Download {
  readonly headers: Readonly<Record<string, string>>;
  /** It fails if the export is cancelled, so that half of one is never saved as if it were whole. */
  readonly pieces: AsyncGenerator<Uint8Array, void, void>;
}

export function ticketIn(path: string): string | undefined {
  return path.startsWith(EXPORT_PATH) ? path.slice(EXPORT_PATH.length) : undefined;
}

async function* piecesOf(ask: AskLibrary, ticket: string): Download['pieces'] {
  try {
    for (let piece; (piece = await ask(['exportPiece', ticket])) instanceof Uint8Array;) yield piece;
  } finally {
    await ask(['cancelExport', ticket]);
  }
}

/** The ticket is a secret that only the owner's window has been told. */
export async function openDownload(ask: AskLibrary, ticket: string): Promise<Download | undefined> {
  if (!(await ask(['claimExport', ticket]))) return undefined;
  const headers = { 'Content-Type': 'application/vnd.chess-pgn', 'Cache-Control': 'no-store' };
  return { headers, pieces: piecesOf(ask, ticket) };
}
