// Tells whether a move stands at some place in a text, without reading it into a game.
import { CHINESE_SHAPE } from '../notation/chinese';
import { VIETNAMESE_WORDS_SHAPE } from '../notation/vietnamese-words';
import type { Splitter } from './pgn-words';
import { spell, type Spelling } from './spelling';

const SPACED = /(?:\S ?){3}\S/y;
const CHINESE_MOVE = new RegExp(`^${CHINESE_SHAPE}$`);
const VIETNAMESE_WORDS = new RegExp(VIETNAMESE_WORDS_SHAPE, 'iuy');
const WORD = /[^\s{}()（）｛｝]{1,40}/y;
const DIGITS = '[\\d０-９]{1,4}';
/** Where every move has a number, dots are followed by the next one. */
const NUMBER = new RegExp(
  `[^\\S\\n]{0,80}第?(${DIGITS})(?:[.．、)）]|回合[:：]?)\\s{0,20}(?:([.．…]+)\\s{0,20}(?:${DIGITS}[.．]\\s{0,20})?)?`,
  'y',
);

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Web pages put spaces between Chinese and digits, as in `马 8 进 7`, and Vietnamese has them between its words. */
export function spacedMoveAt(
  text: string,
  at: number,
): { readonly spelling: Spelling; readonly end: number } | undefined {
  const [spaced = ''] = matchAt(SPACED, text, at) ?? [];
  const joined = spaced.replaceAll(' ', '').normalize('NFKC');
  if (CHINESE_MOVE.test(joined)) return { spelling: spell(joined), end: at + spaced.length };
  const [words] = matchAt(VIETNAMESE_WORDS, text, at) ?? [];
  return words === undefined ? undefined : { spelling: spell(words), end: at + words.length };
}

export interface FoundMove {
  readonly end: number;
  /** Prose follows with no space between. */
  readonly runsOn: boolean;
}

export function moveAt(text: string, at: number, split: Splitter): FoundMove | undefined {
  const [word = ''] = matchAt(WORD, text, at) ?? [];
  const words = split(word);
  if (words[0]?.kind === 'move') return { end: at + word.length, runsOn: words.at(-1)?.kind === 'other' };
  const spaced = spacedMoveAt(text, at);
  return spaced && { end: spaced.end, runsOn: false };
}

/** Where a run of moves with only spaces between them ends, and how many it has, up to `most`. */
export function runOfMovesAt(
  text: string,
  from: number,
  split: Splitter,
  most = Infinity,
): { readonly end: number; readonly moves: number } {
  let [end, moves] = [from, 0];
  for (; moves < most; moves++) {
    const move = moveAt(text, end, split);
    if (!move || move.runsOn) break;
    for (end = move.end; /\s/.test(text.charAt(end));) end++;
  }
  return { end, moves };
}

export interface NumberedMove extends FoundMove {
  readonly round: number;
  readonly skipsHalf: boolean;
}

export function numberedMoveAt(text: string, at: number, split: Splitter): NumberedMove | undefined {
  const [number = '', round, dots] = matchAt(NUMBER, text, at) ?? [];
  const move = round === undefined ? undefined : moveAt(text, at + number.length, split);
  return move && { ...move, round: Number(round!.normalize('NFKC')), skipsHalf: dots !== undefined };
}
