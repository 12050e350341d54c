// Replaces, removes and adds games in a PGN file, and leaves the rest of it as it was written.
import type { Notation } from '../../shared/notation/write';
import type { Encoding } from '../../shared/records/encoding';
import { parsePgn, TAG_LINE } from '../../shared/records/read-pgn';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { encodeText, spellFor } from './encode';
import { byteFinder, patched, type Patch } from './patches';
import { gameTextsOf, textOf, type GameText, type PgnFile } from './pgn-file';

/** By a game's place in its file: its new text, or `null` to remove it. */
export type Replacements = ReadonlyMap<number, string | null>;

export interface RevisedGame extends Pick<GameText, 'text' | 'from' | 'to'> {
  /** Its place before, if it had one. */
  readonly was?: number;
  readonly isChanged: boolean;
}

export interface Revision {
  readonly patches: readonly Patch[];
  readonly bytes: Buffer;
  /** The games as they will be read. */
  readonly games: readonly RevisedGame[];
  readonly isBlank: boolean;
  /** The file had to change its encoding, or reads differently around the change. */
  readonly hasSideEffects: boolean;
}

interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

interface Plan {
  readonly splices: readonly Splice[];
  /** The whole file and its games, as they should then read. */
  readonly text: string;
  readonly games: readonly RevisedGame[];
}

/** Tells a file that has only its titles left from one that could not be read. PGN passes over such a line. */
export const NO_GAMES_LEFT = '% Chuhe: the games in this file were deleted.';
const OPENING_TAG = '[Game "Chinese Chess"]\n';
const BLANKS = /\s*/y;

export function notationOf({ tags }: GameRecord, encoding: Encoding = 'utf-8'): Notation {
  if (tags.Format === 'WXF') return 'wxf';
  if (tags.Format === 'ICCS' || encoding.startsWith('windows')) return 'iccs';
  return encoding === 'big5' ? 'traditional' : 'simplified';
}

/** Whether writing the game again would give the same text, and so cannot drop anything that was passed over in reading. */
export function isAsWeWrite(text: string, encoding: Encoding): boolean {
  const record = parsePgn(text);
  const written = spellFor(encoding, makePgn(record, notationOf(record, encoding)));
  return written.replace(/\s/g, '') === text.replace(/\s/g, '');
}

/** With a tag before it and a result after it, a game is read the same whatever lies beside it. */
export function fenced({ text, hasResult, result }: GameText): string {
  return `${TAG_LINE.test(text) ? '' : OPENING_TAG}${text}${hasResult ? '' : `\n${result}`}`;
}

function isFenced({ text, hasResult }: GameText): boolean {
  return hasResult && TAG_LINE.test(text);
}

function holdsOnlyFencedGames({ text, games }: PgnFile): boolean {
  const isBlank = (from: number, to?: number): boolean => text.slice(from, to).trim() === '';
  return (
    games.every((game, at) => isFenced(game) && isBlank(games[at - 1]?.to ?? 0, game.from)) &&
    isBlank(games.at(-1)?.to ?? 0)
  );
}

function plan(file: PgnFile, replacements: Replacements, added: readonly string[], fencesNeighbours: boolean): Plan {
  const { text: whole, games, encoding } = file;
  const splices: Splice[] = [];
  const revised: RevisedGame[] = [];
  let shift = 0;
  function splice(from: number, to: number, text: string): void {
    splices.push({ from, to, text });
    shift += text.length - (to - from);
  }
  /** `start` is a place in the old text, after the splices so far. */
  function note(text: string, start: number, origin: Pick<RevisedGame, 'was' | 'isChanged'>): void {
    revised.push({ text, from: start + shift, to: start + shift + text.length, ...origin });
  }
  const lineBreakAt = (place: number): string => (/[^\n]/.test(whole.charAt(place)) ? '\n' : '');
  for (const [at, game] of games.entries()) {
    const { from, to } = game;
    const replacement = replacements.get(at);
    const isNeighbour =
      replacements.has(at - 1) || (at + 1 < games.length ? replacements.has(at + 1) : added.length > 0);
    if (replacement === null) {
      BLANKS.lastIndex = to;
      splice(from, to + BLANKS.exec(whole)![0].length, lineBreakAt(from - 1));
    } else if (replacement !== undefined) {
      const text = spellFor(encoding, replacement.trim());
      note(text, from + lineBreakAt(from - 1).length, { was: at, isChanged: true });
      splice(from, to, lineBreakAt(from - 1) + text + lineBreakAt(to));
    } else if (fencesNeighbours && isNeighbour && !isFenced(game)) {
      const opening = TAG_LINE.test(game.text) ? '' : lineBreakAt(from - 1) + OPENING_TAG;
      note(fenced(game), from + Number(opening.startsWith('\n')), { was: at, isChanged: true });
      if (opening) splice(from, from, opening);
      if (!game.hasResult) splice(to, to, `\n${game.result}\n`);
    } else note(game.text, from, { was: at, isChanged: false });
  }
  const append = (text: string): void => splice(whole.length, whole.length, text);
  for (const text of added.map((each) => spellFor(encoding, each.trim()))) {
    note(text, whole.length + 1, { isChanged: true });
    append(`\n${text}\n`);
  }
  const spliced = (): string =>
    splices.map(({ from, text }, at) => whole.slice(splices[at - 1]?.to ?? 0, from) + text).join('') +
    whole.slice(splices.at(-1)?.to ?? 0);
  if (revised.length === 0 && spliced().trim() !== '') append(`\n${NO_GAMES_LEFT}\n`);
  return { splices, games: revised, text: spliced() };
}

/** Only the stretch between the nearest fenced games on either side of the change is read again. */
function readsAsPlanned(file: PgnFile, { splices, text, games }: Plan): boolean {
  const isFence = (was: number | undefined, test: (old: GameText) => boolean): boolean =>
    was !== undefined && test(file.games[was]!) && isFenced(file.games[was]!);
  const first = games.findLastIndex(({ was }) => isFence(was, ({ to }) => to < (splices[0]?.from ?? 0)));
  const last = games.findIndex(({ was }) => isFence(was, ({ from }) => from > (splices.at(-1)?.to ?? Infinity)));
  const start = games[first]?.from ?? 0;
  const planned = games.slice(Math.max(first, 0), last < 0 ? undefined : last + 1);
  const read = gameTextsOf(text.slice(start, games[last]?.to));
  return (
    read.length === planned.length &&
    read.every(({ from, to }, at) => start + from === planned[at]!.from && start + to === planned[at]!.to)
  );
}

function patchesFor(file: PgnFile, splices: readonly Splice[]): Patch[] {
  const byteAt = byteFinder(file);
  const lineEnd = file.bytes.includes(encodeText('\r\n', file.encoding)) ? '\r\n' : '\n';
  return splices.map(({ from, to, text }) => ({
    from: byteAt(from),
    to: byteAt(to),
    bytes: encodeText(text.replaceAll('\n', lineEnd), file.encoding),
  }));
}

export function revise(file: PgnFile, replacements: Replacements, added: readonly string[] = []): Revision {
  const isSimple = holdsOnlyFencedGames(file);
  function attempt(fencesNeighbours: boolean): Plan & { readonly isAsPlanned: boolean } {
    const planned = plan(file, replacements, added, fencesNeighbours);
    return { ...planned, isAsPlanned: isSimple || readsAsPlanned(file, planned) };
  }
  const first = attempt(false);
  const { splices, text, isAsPlanned, ...planned } = first.isAsPlanned ? first : attempt(true);
  const games = isAsPlanned ? planned.games : gameTextsOf(text).map((game) => ({ ...game, isChanged: true }));
  const isBlank = text.trim() === '';
  const patches = patchesFor(file, splices);
  const bytes = patched(file.bytes, patches);
  if (isBlank || textOf(bytes) === text) return { patches, bytes, games, isBlank, hasSideEffects: !isAsPlanned };
  // The encoding is guessed from the words, and with these it would be guessed wrong.
  const inUtf8 = Buffer.from(`\ufeff${text}`);
  const whole = { from: 0, to: file.bytes.length, bytes: inUtf8 };
  return { patches: [whole], bytes: inUtf8, games, isBlank, hasSideEffects: true };
}
