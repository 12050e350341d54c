// Splits a run of move text with no spaces in it, since numbers, moves and marks are often glued together.
import { ALGEBRAIC_SHAPE } from '../notation/algebraic';
import { CHINESE_SHAPE } from '../notation/chinese';
import { VIETNAMESE_SHAPE } from '../notation/vietnamese';
import { parseGlyph } from './glyphs';
import type { GameResult, Glyph } from './record';
import { isMoveShaped, spell, type Spelling } from './spelling';
import { parseResult, RESULT_SHAPE } from './tags';

export type Word =
  | { readonly kind: 'number' }
  | { readonly kind: 'result'; readonly result: GameResult }
  | { readonly kind: 'glyph'; readonly glyph: Glyph }
  /** `other` may be prose, or a move that has been mistyped. */
  | { readonly kind: 'move' | 'other'; readonly spelling: Spelling };

const WXF_SHAPE = '(?:[kaebhnrcp][-+=.1-9a-e]|[-+=.][kaebhnrcp1-9]|[1-5][1-9])[-+=.][1-9]';
const ENDS = '(?![a-z\\d]|\\.\\d)';

// WXF comes before algebraic, since `c8+1` begins like `c8+`.
const PIECE = new RegExp(
  [
    `(?<result>${RESULT_SHAPE})(?!\\d)`,
    `(?<move>${CHINESE_SHAPE}|(?:${WXF_SHAPE}|${VIETNAMESE_SHAPE}|${ALGEBRAIC_SHAPE})${ENDS})`,
    '(?<number>\\d+[.、。)](?:\\.\\.+)?|\\d+$)',
    '(?<glyph>[!?]+|\\$\\d+|[□∞⩲⩱±∓]|[-+=]/?[-+=]$|^=$)',
    '[.,;、。…]',
  ].join('|'),
  'iy',
);

function split(word: string): Word[] {
  const text = word.normalize('NFKC').replace(/[−–—‐]/g, '-');
  const words: Word[] = [];
  for (let at = 0; at < text.length; at = PIECE.lastIndex) {
    PIECE.lastIndex = at;
    const groups = PIECE.exec(text)?.groups;
    if (!groups) return [...words, { kind: 'other', spelling: spell(at === 0 ? word : text.slice(at)) }];
    if (groups.result) words.push({ kind: 'result', result: parseResult(groups.result) ?? '*' });
    // A number with no dot may as well be a year in a title.
    else if (groups.number && !/\d$/.test(groups.number)) words.push({ kind: 'number' });
    else if (groups.glyph) {
      const glyph = parseGlyph(groups.glyph);
      if (glyph) words.push({ kind: 'glyph', glyph });
      // A dash may stand for a missing move, which would give every later one to the wrong side.
      else if (!groups.glyph.startsWith('$')) words.push({ kind: 'other', spelling: spell(groups.glyph) });
    } else if (groups.move) {
      const spelling = spell(groups.move);
      words.push({ kind: isMoveShaped(spelling) ? 'move' : 'other', spelling });
    }
  }
  return words;
}

const MAX_REMEMBERED = 100_000;

/** A file of millions of moves has only a few thousand different words, so each is worked out once. */
export function wordSplitter(): (word: string) => readonly Word[] {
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
