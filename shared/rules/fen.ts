import { err, ok, type Result } from '../result';
import { pieceAt, type Board } from './board';
import { roleOf, ROLES, sideOf, type Role } from './pieces';
import { FILES, pointAt, RANKS } from './points';
import { START, type Position } from './position';
import { checkSetup, identify, type Figure, type Setup, type SetupFault } from './setup';
import type { Side } from './sides';

export type FenFault =
  | SetupFault
  | { readonly code: 'rank-count'; readonly count: number }
  | { readonly code: 'rank-width'; readonly rank: number; readonly width: number }
  | { readonly code: 'bad-letter' | 'bad-turn' | 'bad-counter'; readonly text: string };

const LETTERS: Readonly<Record<Role, string>> = {
  general: 'k',
  advisor: 'a',
  elephant: 'b',
  horse: 'n',
  chariot: 'r',
  cannon: 'c',
  pawn: 'p',
};

// WXF programs write E and H for the elephant and the horse.
const ROLE_BY_LETTER = new Map<string, Role>([
  ...ROLES.map((role) => [LETTERS[role], role] as const),
  ['e', 'elephant'],
  ['h', 'horse'],
]);

const TURN_BY_LETTER = new Map<string, Side>([
  ['w', 'red'],
  ['r', 'red'],
  ['b', 'black'],
]);

function parsePlacement(placement: string): Result<Figure[], FenFault> {
  const rows = placement.split('/');
  if (rows.length !== RANKS) return err({ code: 'rank-count', count: rows.length });
  const figures: Figure[] = [];
  for (const [index, row] of rows.entries()) {
    const rank = RANKS - 1 - index;
    let file = 0;
    for (const letter of row) {
      const role = ROLE_BY_LETTER.get(letter.toLowerCase());
      if (role) figures.push({ side: letter < 'a' ? 'red' : 'black', role, point: pointAt(file++, rank) });
      else if (/[1-9]/.test(letter)) file += Number(letter);
      else return err({ code: 'bad-letter', text: letter });
    }
    if (file !== FILES) return err({ code: 'rank-width', rank, width: file });
  }
  return ok(figures);
}

/** Reads a FEN as xiangqi programs write it: everything after the placement may be left out. */
export function parseSetup(text: string): Result<Setup, FenFault> {
  const [placement = '', turnLetter = 'w', ...rest] = text.normalize('NFKC').trim().split(/\s+/);
  const figures = parsePlacement(placement);
  if (!figures.ok) return figures;
  const turn = TURN_BY_LETTER.get(turnLetter.toLowerCase());
  if (!turn) return err({ code: 'bad-turn', text: turnLetter });

  const counters = rest.filter((field) => field !== '-');
  const badCounter = counters.find((field, index) => index > 1 || !/^\d{1,6}$/.test(field));
  if (badCounter !== undefined) return err({ code: 'bad-counter', text: badCounter });
  const [quietPlies = 0, round = 1] = counters.map(Number);

  const pieces = identify(figures.value);
  return pieces.ok ? ok({ pieces: pieces.value, turn, quietPlies, round: Math.max(round, 1) }) : pieces;
}

export function parseFen(text: string): Result<Position, FenFault> {
  const setup = parseSetup(text);
  return setup.ok ? checkSetup(setup.value) : setup;
}

function makeRank(board: Board, rank: number): string {
  const letters = Array.from({ length: FILES }, (_, file) => {
    const piece = pieceAt(board, pointAt(file, rank));
    if (piece === undefined) return ' ';
    return sideOf(piece) === 'red' ? LETTERS[roleOf(piece)].toUpperCase() : LETTERS[roleOf(piece)];
  });
  return letters.join('').replace(/ +/g, (gap) => String(gap.length));
}

export function makeFen({ board, turn, quietPlies, round }: Position): string {
  const placement = Array.from({ length: RANKS }, (_, index) => makeRank(board, RANKS - 1 - index)).join('/');
  return `${placement} ${turn === 'red' ? 'w' : 'b'} - - ${quietPlies} ${round}`;
}

export const START_FEN = makeFen(START);
