// Adds the games in files, or in pasted text, to this browser's.
import type { Encoding } from '../../../shared/records/encoding';
import type { FileFault, Warning } from '../../../shared/records/faults';
import { readRecords } from '../../../shared/records/read';
import type { GameRecord } from '../../../shared/records/record';
import { replay } from '../../../shared/records/replay';
import { headlineOf } from '../../../shared/records/tags';
import { err, ok, type Result } from '../../../shared/result';
import { addRecords, type Addition } from '../../services/in-browser/adding';
import { storedGames } from '../../services/in-browser/games';

/** The page reads them on the thread that it draws with. */
export const MAX_MEBIBYTES = 8;
export const MAX_GAMES = 1000;

type Fault = FileFault | { readonly code: 'too-many' };

export interface OpenedFile {
  readonly name: string;
  readonly fault?: Fault;
  readonly additions: readonly Addition[];
  /** `game` counts from 1 in its file. */
  readonly warnings: readonly { readonly game: number; readonly headline: string; readonly warning: Warning }[];
}

type Game = { readonly record: GameRecord; readonly warnings: readonly Warning[] };

async function gamesIn(file: File, encoding: Encoding | undefined): Promise<Result<Game[], Fault>> {
  if (file.size > MAX_MEBIBYTES * 1024 * 1024) return err({ code: 'too-many' });
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return err({ code: 'unreadable' });
  const read = readRecords(new Uint8Array(content), encoding);
  if (!read.ok) return read;
  const games: Game[] = [];
  for (const draft of read.value.drafts) if (games.push(replay(draft)) > MAX_GAMES) return err({ code: 'too-many' });
  return ok(games);
}

export async function openFile(file: File, encoding?: Encoding): Promise<OpenedFile> {
  const games = await gamesIn(file, encoding);
  if (!games.ok) return { name: file.name, fault: games.error, additions: [], warnings: [] };
  return {
    name: file.name,
    additions: await addRecords(
      storedGames,
      games.value.map(({ record }) => record),
    ),
    warnings: games.value.flatMap(({ record, warnings }, at) =>
      warnings.map((warning) => ({ game: at + 1, headline: headlineOf(record.tags), warning })),
    ),
  };
}
