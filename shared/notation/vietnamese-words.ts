// Vietnamese moves in full, as `Pháo 2 bình 5`, with their accents or without.
import type { Role } from '../rules/pieces';
import type { Clues, Direction } from './description';

const ROLES: Readonly<Record<string, Role>> = {
  tuong: 'elephant',
  tinh: 'elephant',
  voi: 'elephant',
  soai: 'general',
  si: 'advisor',
  sy: 'advisor',
  xe: 'chariot',
  phao: 'cannon',
  ma: 'horse',
  tot: 'pawn',
  binh: 'pawn',
  chot: 'pawn',
};
const PLACES: Readonly<Record<string, Clues['inStack']>> = {
  truoc: 'front',
  tien: 'front',
  giua: 'middle',
  trung: 'middle',
  sau: 'rear',
  hau: 'rear',
};
const DIRECTIONS: Readonly<Record<string, Direction>> = {
  tan: 'forward',
  tien: 'forward',
  thoai: 'back',
  thoi: 'back',
  lui: 'back',
  binh: 'sideways',
};

const VOWEL = '[aeiouy\\u00c0-\\u01b0\\u1ea0-\\u1ef9]\\p{M}{0,2}';
const GAP = '[^\\S\\n]{0,3}';
const anyOf = (words: object): string =>
  `(${Object.keys(words)
    .join('|')
    .replace(/[aeiouy]/g, VOWEL)})`;

/** For a pattern with the flags `iu`. */
export const VIETNAMESE_WORDS_SHAPE = [
  `(?:${anyOf(PLACES)}${GAP})?${anyOf(ROLES)}`,
  `(?:${anyOf(PLACES)}${GAP})?(?:([1-9])${GAP})?(?:${anyOf(PLACES)}${GAP})?${anyOf(DIRECTIONS)}`,
  '([1-9])',
].join(GAP);
const MOVE = new RegExp(`^${VIETNAMESE_WORDS_SHAPE}$`, 'iu');

export function vietnameseWordClues(text: string): Clues | undefined {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const [, before, name = '', after, fileDigit, last, verb = '', numberDigit] = MOVE.exec(plain) ?? [];
  const [role, direction, inStack] = [ROLES[name], DIRECTIONS[verb], PLACES[before ?? after ?? last ?? '']];
  const [file, number] = [Number(fileDigit) || undefined, Number(numberDigit)];
  if (!role || !direction || (!file && !inStack)) return undefined;
  // Tướng, the general, and tượng, the elephant, differ only by an accent, but neither can make the other's moves.
  const isGeneral = name === 'tuong' && (direction === 'sideways' || (number === 1 && [4, 5, 6].includes(file ?? 0)));
  return { role: isGeneral ? 'general' : role, file, inStack, direction, number };
}
