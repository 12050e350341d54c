// What the library keeps of each game in order to find it.
import { createHash } from 'node:crypto';
import { openingOf } from '../../shared/openings/opening';
import type { Summary } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { mainLine, walk, type GameRecord, type GameResult, type Tags } from '../../shared/records/record';
import { DERIVED_TAGS, headlineOf, playerOf, splitTagName, tagValue } from '../../shared/records/tags';
import { hashOf } from '../../shared/rules/hash';
import { fold } from './fold';
import { packLines } from './lines';

export interface Fingerprint {
  /** The same for two copies of one game. */
  readonly line: string;
  /** Of its comments, glyphs and variations, or empty if it has none. */
  readonly notes: string;
}

/** What is looked up of a game, in order to show it or to compare it with a copy. */
export interface Card extends Omit<Summary, 'result'>, Fingerprint {
  /** Of its text, which finds it again wherever it has moved to in its file. */
  readonly digest: string;
  /** The same for two copies that say exactly the same. */
  readonly content: string;
}

/** What every search goes through. The words are folded. */
export interface Searched {
  readonly red: string;
  readonly black: string;
  readonly event: string;
  readonly day: number;
  readonly result: GameResult;
}

export interface Entry extends Searched {
  readonly card: Card;
  readonly lines: Uint16Array;
  readonly opening: string | undefined;
}

/** Different players do repeat a short game. A longer one under other names is the same game, spelled otherwise. */
export const PLIES_TO_BE_UNIQUE = 20;

export function digestOf(text: string): string {
  return createHash('sha1').update(text.trim()).digest('base64url').slice(0, 16);
}

/** 19960417, 19960400 or 19960000, for as much of a day as is known; or 0. */
export function dayNumber(day: string): number {
  return Number(day.replaceAll('-', '').padEnd(8, '0'));
}

function isNameless(tags: Tags): boolean {
  return headlineOf(tags) === '';
}

/** The second tag tells that the title is only the file's, and so says nothing of which game this is. */
export function namedByFile(record: GameRecord, stem: string): GameRecord {
  const { tags } = record;
  return isNameless(tags) && stem ? { ...record, tags: { ...tags, Title: stem, SourceFile: stem } } : record;
}

export function ownTitleOf(tags: Tags): string {
  return tags.Title === tags.SourceFile ? '' : tagValue(tags, 'Title');
}

export function fingerprintOf({ tags, start, root }: GameRecord): Fingerprint {
  const line = mainLine(root);
  const players = [playerOf(tags, 'red'), playerOf(tags, 'black')];
  const heading = players.some(Boolean)
    ? players
    : [ownTitleOf(tags), tagValue(tags, 'Event'), parseDate(tags.Date ?? '')];
  const names = line.length >= PLIES_TO_BE_UNIQUE ? [] : heading;
  const notes = root.comment ? [root.comment] : [];
  walk(root, 0, ({ from, to, comment, glyphs = [], children }, ply, isMain) => {
    if (comment || glyphs.length > 0 || !isMain)
      notes.push(`${ply} ${from} ${to} ${children.length} ${glyphs.join()} ${comment}`);
    return ply + 1;
  });
  return {
    line: digestOf(
      `${hashOf(start)} ${line.map(({ from, to }) => String.fromCharCode(from + 33, to + 33)).join('')} ${fold(names.join())}`,
    ),
    notes: notes.length === 0 ? '' : digestOf(notes.join('\n')),
  };
}

export function contentOf({ line, notes }: Fingerprint, tags: Tags, result: GameResult): string {
  const details = Object.entries(tags).filter(([name]) => !DERIVED_TAGS.includes(name));
  return digestOf(JSON.stringify([line, notes, result, details]));
}

/** The part of an entry that changes with a game's tags. `fileTitle` stands in if nothing else names it. */
export function headingOf(
  { line, notes, plies }: Fingerprint & { readonly plies: number },
  { tags, result }: Pick<GameRecord, 'tags' | 'result'>,
  text: string,
  fileTitle: string,
): Omit<Entry, 'lines' | 'opening'> {
  const shown = (value: string): string => value.trim().slice(0, 200);
  const [red, black] = [shown(playerOf(tags, 'red')), shown(playerOf(tags, 'black'))];
  const [ownTitle = '', event = '', date = ''] = ['Title', 'Event', 'Date'].map((name) => shown(tagValue(tags, name)));
  const standIn = isNameless(tags) ? fileTitle : '';
  const searched = (names: readonly string[], ...more: string[]): string => {
    const values = Object.keys(tags)
      .filter((name) => names.includes(splitTagName(name).name))
      .map((name) => shown(tagValue(tags, name)));
    // The store ends a text at a zero, and cannot hold half of a letter that was cut in two.
    return fold([...values, ...more].filter(Boolean).join('|')).replace(/[\0\p{Surrogate}]/gu, '');
  };
  const [digest, content] = [digestOf(text), contentOf({ line, notes }, tags, result)];
  return {
    card: { red, black, title: ownTitle || standIn, event, date, plies, line, notes, digest, content },
    red: searched(['Red', 'White']),
    black: searched(['Black']),
    event: searched(['Title', 'Event', 'Site', 'Opening', 'ECCO'], standIn),
    day: dayNumber(parseDate(date)),
    result,
  };
}

export function entryOf(
  record: GameRecord,
  text: string,
  { title = '', fingerprint = fingerprintOf(record) }: { readonly title?: string; readonly fingerprint?: Fingerprint },
): Entry {
  const moves = mainLine(record.root);
  const heading = headingOf({ ...fingerprint, plies: moves.length }, record, text, title);
  return { ...heading, lines: packLines(record), opening: openingOf(record.start, moves) };
}
