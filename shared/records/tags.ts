import type { Side } from '../rules/sides';
import type { GameResult, Tags } from './record';

const KNOWN_NAMES = new Map(
  `Game Variant Title Event Site Date Round Red White Black RedTeam BlackTeam RedElo WhiteElo BlackElo Result FEN SetUp Format
   ECCO Opening Variation Rules TimeControl RedTime BlackTime Annotator Author Termination Number Table Remark`
    .split(/\s+/)
    .map((name) => [name.toLowerCase(), name]),
);

/** These say nothing of a game's own: they are worked out as it is written, or were bookkeeping in Chuhe 0.1. */
export const DERIVED_TAGS = ['Game', 'Format', 'FEN', 'SetUp', 'Result', 'ChuheOriginal'];

/** Holds what another copy of the game gave for a tag. `number` counts from 2. */
export function alternativeTag(name: string, number: number): string {
  return `${name}_${number}`;
}

export function splitTagName(written: string): { readonly name: string; readonly number?: string | undefined } {
  const [, name = written, number] = /^(.+)_([2-9]|[1-9]\d+)$/.exec(written) ?? [];
  return { name, number };
}

/** A tag's name in its usual capitals. */
export function tagName(written: string): string {
  return KNOWN_NAMES.get(written.toLowerCase()) ?? written;
}

/** A tag's value, or nothing if it is one of the ways to say "unknown". */
export function tagValue(tags: Tags, name: string): string {
  const value = tags[name] ?? '';
  return /^[\s?？.．-]*$/.test(value) ? '' : value;
}

export function playerOf(tags: Tags, side: Side): string {
  return side === 'red' ? tagValue(tags, 'Red') || tagValue(tags, 'White') : tagValue(tags, 'Black');
}

/** Enough to know a game by, if its tags say anything. */
export function headlineOf(tags: Tags): string {
  const players = [playerOf(tags, 'red'), playerOf(tags, 'black')].map((name) => name.trim());
  return players.some(Boolean)
    ? players.map((name) => name || '?').join(' – ')
    : tagValue(tags, 'Title') || tagValue(tags, 'Event');
}

export function withoutEmpty(tags: Readonly<Record<string, string | undefined>>): Tags {
  return Object.fromEntries(Object.entries(tags).flatMap(([name, value]) => (value?.trim() ? [[name, value]] : [])));
}

const RESULT_WORDS: readonly (readonly [GameResult, string])[] = [
  ['1/2-1/2', '1[/⁄]2[-–:]1[/⁄]2|½-½|0\\.5[-:]0\\.5|(?:[红紅黑]?先|正|判)和|和[棋局]'],
  ['1-0', '1[-–:]0|[红紅][方棋先]?[胜勝]|黑[方棋先]?[认認]?[负負]'],
  ['0-1', '0[-–:]1|黑[方棋先]?[胜勝]|[红紅][方棋先]?[认認]?[负負]'],
  ['*', '\\*'],
];

export const RESULT_SHAPE = RESULT_WORDS.map(([, words]) => words).join('|');

const RESULT_PATTERNS = RESULT_WORDS.map(([result, words]) => [result, new RegExp(`^(?:${words})$`)] as const);

/** What only a field of its own can say so briefly. */
const SHORT_RESULTS = new Map<string, GameResult>([
  ['w', '1-0'],
  ['2-0', '1-0'],
  ['l', '0-1'],
  ['0-2', '0-1'],
  ['d', '1/2-1/2'],
  ['1-1', '1/2-1/2'],
  ['1/2', '1/2-1/2'],
  ['draw', '1/2-1/2'],
  ['和', '1/2-1/2'],
]);

export function parseResult(text: string): GameResult | undefined {
  const plain = text.normalize('NFKC').replace(/\s/g, '').toLowerCase();
  return RESULT_PATTERNS.find(([, pattern]) => pattern.test(plain))?.[0] ?? SHORT_RESULTS.get(plain);
}
