// Reads one tournament's ledger, and leaves its file fit to be added to. It holds no state, so any thread may do it.
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { entrySchema, type Ledger } from '../../shared/club/tournament/ledger';
import { boardGameId, boardKey } from '../../shared/club/tournament/outcomes';
import { ENTRY_OPENING, replayLedger, type Evidence } from '../../shared/club/tournament/salvage';
import { formatSchema, MAX_SWISS_ROUNDS } from '../../shared/club/tournament/tournament';
import { makeJsonLines, readJsonLines } from '../../shared/journal/json-lines';
import { soleGameIn } from '../../shared/journal/refile';
import { parseJson, type JsonLine } from '../../shared/json';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { z } from '../../shared/schema';
import { today } from '../system/system';
import type { DataFolder } from './data-folder';
import { filesUnder } from './files-under';
import { replaceDamaged, writeProblem, type Report } from './problems';
import { replaceFileSync } from './replace-file';

export const EVENT_VERSION = 2;
const headerSchema = z.object({ version: z.int(), date: z.string(), format: formatSchema });
export type Header = z.infer<typeof headerSchema>;

export interface StoredEvent {
  readonly header: Header;
  readonly ledger: Ledger;
}

const LONGEST_HEADER_BYTES = 4096;

export function eventPath(data: DataFolder, key: string): string {
  return join(data.events, `${key}.jsonl`);
}

interface EventText {
  readonly header: Header;
  /** The header is then made from what is legible of it. */
  readonly isHeaderDamaged: boolean;
  readonly lines: readonly JsonLine[];
  readonly isTorn: boolean;
}

function legibleHeader(line: string): Header {
  const field = (name: string): unknown =>
    parseJson(new RegExp(`"${name}":("(?:[^"\\\\]|\\\\.)*"|\\d+)`).exec(line)?.[1] ?? '');
  const { shape } = formatSchema;
  const format = {
    name: shape.name.safeParse(field('name')).data ?? '?',
    system: shape.system.safeParse(field('system')).data ?? 'swiss',
    swissRounds: shape.swissRounds.safeParse(field('swissRounds')).data ?? MAX_SWISS_ROUNDS,
    terms: { ...DEFAULT_TERMS, takebacks: 'off' },
    isOpen: false,
  } as const;
  return { version: EVENT_VERSION, date: z.iso.date().safeParse(field('date')).data ?? today(), format };
}

/** A file that cannot be understood is reported and left as it is. */
function readEventFile(path: string, report: Report): EventText | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    if (existsSync(path)) report({ code: 'unreadable', path });
    return undefined;
  }
  const { version, lines: all, isTorn } = readJsonLines(text, ENTRY_OPENING);
  const isEntry = (line: JsonLine | undefined): boolean => entrySchema.safeParse(line?.value).success;
  const [first, lines] = isEntry(all[0]) ? [undefined, all] : [all[0], all.slice(1)];
  const header = headerSchema.safeParse(first?.value).data;
  if (version > EVENT_VERSION || (!header && !lines.some(isEntry))) {
    report({ code: version > EVENT_VERSION ? 'newer' : 'unreadable', path });
    return undefined;
  }
  return { header: header ?? legibleHeader(first?.text ?? ''), isHeaderDamaged: !header, lines, isTorn };
}

function firstLine(path: string): string {
  const fd = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(LONGEST_HEADER_BYTES);
    return bytes.toString('utf8', 0, readSync(fd, bytes)).split('\n')[0]!;
  } finally {
    closeSync(fd);
  }
}

/** The rest of the file, which may hold thousands of games, is read only if its first line will not do. */
export function readEventHeader(path: string, report: Report): Header | undefined {
  try {
    const header = headerSchema.parse(parseJson(firstLine(path)));
    if (header.version <= EVENT_VERSION) return header;
  } catch {
    // Reading it whole says what is wrong.
  }
  return readEventFile(path, report)?.header;
}

function evidenceOf({ games, journals }: DataFolder, key: string): Evidence {
  let names: string[] | undefined;
  return {
    filedGame(round, board) {
      const name = (names ??= filesUnder(games)).find((each) =>
        each.endsWith(`-${boardGameId(key, round, board)}.pgn`),
      );
      return name === undefined ? undefined : soleGameIn(readFileSync(join(games, name), 'utf8'));
    },
    hasTables: (round) => filesUnder(journals).some((name) => name.startsWith(boardKey(key, round, 1))),
  };
}

export function readEvent(data: DataFolder, key: string, report: Report): StoredEvent | undefined {
  const path = eventPath(data, key);
  const text = readEventFile(path, report);
  if (!text) return undefined;
  const { format, date, version } = text.header;
  const header = { ...text.header, version: EVENT_VERSION };
  const replayed = replayLedger(format, date, text.lines, evidenceOf(data, key));
  const losses = text.isHeaderDamaged ? [{ kind: 'format' } as const, ...(replayed.losses ?? [])] : replayed.losses;
  try {
    const sound = (): string => makeJsonLines([header, ...replayed.entries]);
    if (text.isTorn) report({ code: 'torn', path });
    if (losses) replaceDamaged(path, sound(), losses, report);
    // Version 1 lacks only some kinds of entry, so its header is all that changes.
    else if (text.isTorn || version < EVENT_VERSION) replaceFileSync(path, sound());
  } catch (error) {
    report(writeProblem(data.events, error));
  }
  return { header, ledger: replayed.ledger };
}
