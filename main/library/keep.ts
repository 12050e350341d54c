import { parsePgn } from '../../shared/records/read-pgn';
import { playerOf } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { SIDES } from '../../shared/rules/sides';
import { newGameFile } from './collections';
import { packed } from './copies';
import { Duplicates } from './duplicates';
import { digestOf, fingerprintOf } from './entry';
import { gameId, type IndexedFiles } from './indexed-files';
import { notationOf } from './revise';

/** Adds a game's notes to the library's copy of it, or else the game to the user's own. Throws if the disk refuses. */
export function keepGame(indexed: IndexedFiles, pgn: string): string {
  const record = parsePgn(pgn);
  const fingerprint = fingerprintOf(record);
  const duplicates = new Duplicates<null>(indexed);
  duplicates.add({ line: fingerprint.line, copy: packed(record, fingerprint), listed: null });
  for (const name of duplicates.fileNames()) {
    const id = duplicates.mergeInto(name).outcomes[0]?.id;
    if (id !== undefined) return id;
  }
  const name = newGameFile(SIDES.some((side) => playerOf(record.tags, side)) ? 'game' : 'study');
  const text = makePgn(record, notationOf(record));
  indexed.write(name, text);
  return gameId(name, digestOf(text));
}
