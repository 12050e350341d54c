// Moves given by the point that they reach: `h2e2`, `Che2`, `cxc4`. Nothing says whether ranks count from 0 or from 1.
import { roleOf, type Role } from '../rules/pieces';
import { fileOf, isOnBoard, pointAt, rankOf } from '../rules/points';
import { isLegal, type Move, type Position } from '../rules/position';
import { kinOn } from './description';

export interface Algebraic {
  /** With none it is a pawn, unless the point that it leaves is given in full. */
  readonly role: Role | undefined;
  readonly fromFile: number | undefined;
  readonly fromRank: number | undefined;
  readonly toFile: number;
  readonly toRank: number;
}

const ROLES: Readonly<Record<string, Role>> = {
  K: 'general',
  G: 'general',
  A: 'advisor',
  E: 'elephant',
  B: 'elephant',
  H: 'horse',
  N: 'horse',
  R: 'chariot',
  C: 'cannon',
  P: 'pawn',
  S: 'pawn',
};

export const ALGEBRAIC_SHAPE = '[kgaebhnrcps]?[a-i]?(?:10|\\d)?[-x:]?[a-i](?:10|\\d)[+#]*';

const BY_POINTS = /^()([a-i])(10|\d)[-x:]?([a-i])(10|\d)[+#]*$/i;
const MOVE = /^([KGAEBHNRCPS]?)([a-i])?(10|\d)?[-x:]?([a-i])(10|\d)[+#]*$/;

function fileIndex(letter: string): number {
  return 'abcdefghi'.indexOf(letter.toLowerCase());
}

function read(match: RegExpExecArray | null): Algebraic[] {
  if (!match) return [];
  const [, letter = '', fromFile, fromRank, toFile = '', toRank] = match;
  return [
    {
      role: ROLES[letter],
      fromFile: fromFile ? fileIndex(fromFile) : undefined,
      fromRank: fromRank ? Number(fromRank) : undefined,
      toFile: fileIndex(toFile),
      toRank: Number(toRank),
    },
  ];
}

/** The ways to read a move. `E0a2` may be the elephant on rank 0, or whatever stands on e0. */
export function algebraicReadings(text: string): Algebraic[] {
  const byPoints = read(BY_POINTS.exec(text));
  return byPoints.length > 0 && !/^[A-Z]\d+x?[a-i]/.test(text) ? byPoints : [...read(MOVE.exec(text)), ...byPoints];
}

/** The same, for a file whose capitals have been lost or whose small letters have. */
export function caseBlindReadings(text: string): Algebraic[] {
  const lower = text.toLowerCase();
  return [...read(MOVE.exec(lower.charAt(0).toUpperCase() + lower.slice(1))), ...read(MOVE.exec(lower))];
}

export function algebraicMoves(position: Position, written: Algebraic, firstRank: number): Move[] {
  const { role, fromFile, toFile } = written;
  const toRank = written.toRank - firstRank;
  const fromRank = written.fromRank === undefined ? undefined : written.fromRank - firstRank;
  if (!isOnBoard(toFile, toRank) || !isOnBoard(0, fromRank ?? 0)) return [];
  const to = pointAt(toFile, toRank);
  if (fromFile !== undefined && fromRank !== undefined) {
    const move = { from: pointAt(fromFile, fromRank), to };
    return isLegal(position, move) && (!role || roleOf(position.board[move.from]!) === role) ? [move] : [];
  }
  const moves = kinOn(position.board, position.turn, role ?? 'pawn')
    .filter((from) => (fromFile ?? fileOf(from)) === fileOf(from) && (fromRank ?? rankOf(from)) === rankOf(from))
    .map((from) => ({ from, to }))
    .filter((move) => isLegal(position, move));
  // A bare point is a pawn's step forward, even if its neighbour could step there too.
  const forward = role ? [] : moves.filter(({ from }) => fileOf(from) === toFile);
  return forward.length > 0 ? forward : moves;
}
