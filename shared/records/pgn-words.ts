// Splits a run of move text with no spaces in it, since numbers, moves and marks are often glued together.
import { ALGEBRAIC_SHAPE } from '../notation/algebraic';
import { CHINESE_SHAPE } from '../notation/chinese';
import { VIETNAMESE_SHAPE } from '../notation/vietnamese';
import { FOOTNOTE_MARK } from './footnotes';
import { parseGlyph } from './glyphs';
import type { GameResult, Glyph } from './record';
import { isMoveShaped, spell, type Spelling } from './spelling';
import { parseResult, RESULT_SHAPE } from './tags';

export type Word =
  | { readonly kind: 'number'; readonly round: number }
  | { readonly kind: 'dots' }
  | { readonly kind: 'result'; readonly result: GameResult }
  | { readonly kind: 'glyph'; readonly glyph: Glyph }
  | { readonly kind: 'move'; readonly spelling: Spelling }
  /** Prose, or a move that has been mistyped. `at` is where it begins in the run. */
  | { readonly kind: 'other'; readonly spelling: Spelling; readonly at: number };

export type Splitter = (run: string) => readonly Word[];

const WXF_SHAPE = '(?:[kaebhnrcp][-+=.1-9a-e]|[-+=.][kaebhnrcp1-9]|[1-5][1-9])[-+=.][1-9]';
const WXF_DIALECTS = '(?:[fmrb][aebhnrcp]|[aebhnrcp][fmr])[-+=.][1-9]|(?:(?:tg|[krcpxb])[1-9]|[-+fmrb][rcp])[1-9]';
const MARKS = new RegExp(FOOTNOTE_MARK, 'g');
const ENDS = '(?![a-z\\d]|\\.\\d)';

// WXF comes before algebraic, since `c8+1` begins like `c8+`.
const PIECE = new RegExp(
  [
    `(?<result>${RESULT_SHAPE})(?!\\d)`,
    `(?<move>${CHINESE_SHAPE}|(?:${WXF_SHAPE}|${VIETNAMESE_SHAPE}|${ALGEBRAIC_SHAPE}|${WXF_DIALECTS})${ENDS})`,
    '(?<number>\\d+[.、。)]|第\\d+回合:?|\\d+$)',
    '(?<glyph>[!?]+|\\$\\d+|[□∞⩲⩱±∓]|[-+=]/?[-+=]$|^=$)',
    '(?<dots>\\.\\.+)',
    '[.,;、。]|[红紅黑]方?:',
  ].join('|'),
  'iy',
);

/** A footnote's mark would become a digit. */
const plain = (text: string): string =>
  text
    .replace(MARKS, ';')
    .normalize('NFKC')
    .replace(/[−–—‐]/g, '-');

/** Where in a run its plain form has reached this length. */
function offsetIn(run: string, length: number): number {
  let at = 0;
  for (let seen = 0; seen < length && at < run.length; at++) seen += plain(run[at]!).length;
  return at;
}

function split(run: string): Word[] {
  const text = plain(run);
  const words: Word[] = [];
  const withRest = (at: number): Word[] => [
    ...words,
    { kind: 'other', spelling: spell(at === 0 ? run : text.slice(at)), at: offsetIn(run, at) },
  ];
  for (let at = 0; at < text.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const groups = PIECE.exec(text)?.groups;
    if (!groups) return withRest(at);
    const { result, number, dots, glyph, move } = groups;
    if (move) {
      const spelling = spell(move);
      if (!isMoveShaped(spelling)) return withRest(at);
      words.push({ kind: 'move', spelling });
    } else if (glyph) {
      const known = parseGlyph(glyph);
      if (known) words.push({ kind: 'glyph', glyph: known });
      // A dash may stand for a missing move, which would give every later one to the wrong side.
      else if (!glyph.startsWith('$')) return withRest(at);
    } else if (dots) words.push({ kind: 'dots' });
    // A number with no dot may as well be a year in a title.
    else if (number && !/\d$/.test(number)) words.push({ kind: 'number', round: Number(number.replace(/\D/g, '')) });
    // A star on a move says that it has a note.
    else if (result && !(result === '*' && words.at(-1)?.kind === 'move'))
      words.push({ kind: 'result', result: parseResult(result) ?? '*' });
  }
  return words;
}

const MAX_REMEMBERED = 100_000;

/** A file of millions of moves has only a few thousand different words, so each is worked out once. */
export function wordSplitter(): Splitter {
  const known = new Map<string, readonly Word[]>();
  return (word) => {
    let words = known.get(word);
    if (!words) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      known.set(word, (words = split(word)));
    }
    return words;
  };
}
