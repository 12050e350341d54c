import type { Role } from '../rules/pieces';
import type { Clues, Direction } from './description';

const ROLES: Readonly<Record<string, Role>> = {
  tg: 'general',
  s: 'advisor',
  t: 'elephant',
  v: 'elephant',
  m: 'horse',
  x: 'chariot',
  p: 'cannon',
  b: 'pawn',
  c: 'pawn',
};
const PLACES: Readonly<Record<string, Clues['inStack']>> = { t: 'front', g: 'middle', s: 'rear' };
const DIRECTIONS: Readonly<Record<string, Direction>> = { '.': 'forward', '/': 'back', '-': 'sideways' };

export const VIETNAMESE_SHAPE = '(?:tg|[stvmxpbc])(?:[tgs][1-9]?|[1-9][tgs]?)[-./][1-9]';

export function vietnameseClues(text: string): Clues | undefined {
  const [, letter = '', subject = '', sign = '', number] =
    /^(tg|.)([tgs]?[1-9]?[tgs]?)([-./])([1-9])$/.exec(text.toLowerCase()) ?? [];
  const [role, direction] = [ROLES[letter], DIRECTIONS[sign]];
  if (!role || !direction || !subject) return undefined;
  const file = Number(subject.replace(/\D/g, '')) || undefined;
  return { role, file, inStack: PLACES[subject.replace(/\d/, '')], direction, number: Number(number) };
}
