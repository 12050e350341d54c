// Replaces, removes and adds games in a PGN file, and leaves the rest of it as it was written.
import type { Notation } from '../../shared/notation/write';
import type { Encoding } from '../../shared/records/encoding';
import { parsePgn, TAG_LINE } from '../../shared/records/read-pgn';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { encodeText, spellFor } from './encode';
import { byteFinder, patched, type Patch } from './patches';
import { gamesOf, textOf, type PgnFile } from './pgn-file';

/** By a game's place in its file: its new text, or `null` to remove it. */
export type Replacements = ReadonlyMap<number, string | null>;

export interface Revision {
  readonly patches: readonly Patch[];
  readonly bytes: Buffer;
  /** The games as they will be read. */
  readonly texts: readonly string[];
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
  readonly texts: readonly string[];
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
export function fenced({ text, hasResult, result }: PgnFile['games'][number]): string {
  return `${TAG_LINE.test(text) ? '' : OPENING_TAG}${text}${hasResult ? '' : `\n${result}`}`;
}

function holdsOnlyFencedGames({ text, games }: PgnFile): boolean {
  const isBlank = (from: number, to?: number): boolean => text.slice(from, to).trim() === '';
  return (
    games.every((game, at) => fenced(game) === game.text && isBlank(games[at - 1]?.to ?? 0, game.from)) &&
    isBlank(games.at(-1)?.to ?? 0)
  );
}

function plan(file: PgnFile, replacements: Replacements, added: readonly string[], fencesNeighbours: boolean): Plan {
  const { text: whole, games, encoding } = file;
  const splices: Splice[] = [];
  const texts: string[] = [];
  const lineBreakAt = (place: number): string => (/[^\n]/.test(whole.charAt(place)) ? '\n' : '');
  for (const [at, game] of games.entries()) {
    const { from, to } = game;
    const replacement = replacements.get(at);
    const isNeighbour =
      replacements.has(at - 1) || (at + 1 < games.length ? replacements.has(at + 1) : added.length > 0);
    if (replacement === null) {
      BLANKS.lastIndex = to;
      splices.push({ from, to: to + BLANKS.exec(whole)![0].length, text: lineBreakAt(from - 1) });
    } else if (replacement !== undefined) {
      texts.push(spellFor(encoding, replacement.trim()));
      splices.push({ from, to, text: lineBreakAt(from - 1) + texts.at(-1)! + lineBreakAt(to) });
    } else if (fencesNeighbours && isNeighbour) {
      texts.push(fenced(game));
      if (!TAG_LINE.test(game.text)) splices.push({ from, to: from, text: lineBreakAt(from - 1) + OPENING_TAG });
      if (!game.hasResult) splices.push({ from: to, to, text: `\n${game.result}\n` });
    } else texts.push(game.text);
  }
  const append = (text: string): number => splices.push({ from: whole.length, to: whole.length, text });
  for (const text of added) {
    texts.push(spellFor(encoding, text.trim()));
    append(`\n${texts.at(-1)!}\n`);
  }
  const spliced = (): string =>
    splices.map(({ from, text }, at) => whole.slice(splices[at - 1]?.to ?? 0, from) + text).join('') +
    whole.slice(splices.at(-1)?.to ?? 0);
  if (texts.length === 0 && spliced().trim() !== '') append(`\n${NO_GAMES_LEFT}\n`);
  return { splices, texts, text: spliced() };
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
    const texts = isSimple ? planned.texts : Array.from(gamesOf(planned.text), ({ text }) => text);
    const isAsPlanned = texts.length === planned.texts.length && texts.every((text, at) => text === planned.texts[at]);
    return { ...planned, texts, isAsPlanned };
  }
  const first = attempt(false);
  const { splices, text, texts, isAsPlanned } = first.isAsPlanned ? first : attempt(true);
  const isBlank = text.trim() === '';
  const patches = patchesFor(file, splices);
  const bytes = patched(file.bytes, patches);
  if (isBlank || textOf(bytes) === text) return { patches, bytes, texts, isBlank, hasSideEffects: !isAsPlanned };
  // The encoding is guessed from the words, and with these it would be guessed wrong.
  const inUtf8 = Buffer.from(`\ufeff${text}`);
  const whole = { from: 0, to: file.bytes.length, bytes: inUtf8 };
  return { patches: [whole], bytes: inUtf8, texts, isBlank, hasSideEffects: true };
}
