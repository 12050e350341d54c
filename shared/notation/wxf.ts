import type { Result } from '../result';
import { ROLES, type Role } from '../rules/pieces';
import type { Move, Position } from '../rules/position';
import {
  describeMove,
  findMove,
  isTandem,
  type Clues,
  type Description,
  type Direction,
  type NotationFault,
} from './description';

// The first letter is the one written.
const LETTERS: Readonly<Record<Role, string>> = {
  general: 'K',
  advisor: 'A',
  elephant: 'EB',
  horse: 'HN',
  chariot: 'R',
  cannon: 'C',
  pawn: 'P',
};
const SIGNS: Readonly<Record<Direction, string>> = { forward: '+', back: '-', sideways: '=' };

function subject(description: Description): string {
  const { role, file, stack, run } = description;
  const letter = LETTERS[role].charAt(0);
  if (!isTandem(description)) return `${letter}${file}`;
  if (run.size > 2) return `${stack.place}${file}`;
  return letter + (stack.place === 1 ? '+' : '-');
}

export function makeWxf(position: Position, move: Move): string {
  const description = describeMove(position, move);
  return `${subject(description)}${SIGNS[description.direction]}${description.number}`;
}

const DIRECTIONS: Readonly<Record<string, Direction>> = {
  '+': 'forward',
  '-': 'back',
  '=': 'sideways',
  '.': 'sideways',
};
const PLACES: Readonly<Record<string, Clues['inStack']>> = { '+': 'front', '-': 'rear', '=': 'middle', '.': 'middle' };

function parseSubject(first: string, second: string): Omit<Clues, 'direction' | 'number'> | undefined {
  if (/^[1-5][1-9]$/.test(first + second)) return { role: 'pawn', inStack: Number(first), file: Number(second) };
  if (PLACES[first] && /[1-9]/.test(second)) return { role: 'pawn', inStack: PLACES[first], file: Number(second) };
  const [letter, mark] = PLACES[first] ? [second, first] : [first, second];
  const role = ROLES.find((each) => LETTERS[each].includes(letter));
  if (!role) return undefined;
  if (PLACES[mark]) return { role, inStack: PLACES[mark] };
  if (/[1-9]/.test(mark)) return { role, file: Number(mark) };
  return role === 'pawn' && /[A-E]/.test(mark) ? { role, inRun: 'ABCDE'.indexOf(mark) + 1 } : undefined;
}

export function wxfClues(text: string): Clues | undefined {
  const spelling = text.normalize('NFKC').trim().toUpperCase();
  const [, first = '', second = '', sign = '', number] = /^(.)(.)([-+=.])([1-9])$/.exec(spelling) ?? [];
  const direction = DIRECTIONS[sign];
  const who = direction && parseSubject(first, second);
  return who && { ...who, direction, number: Number(number) };
}

export function parseWxf(position: Position, text: string): Result<Move, NotationFault> {
  return findMove(position, wxfClues(text));
}
