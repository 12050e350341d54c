import { pieceAt, piecesOn, type Board } from './board';
import { pointsBetween, STEPS } from './geometry';
import { roleOf, sideOf, type Piece } from './pieces';
import { fileOf, isAcrossRiver, isInPalace, rankOf, type Point } from './points';
import { generalPoint, isInCheck, isLegal, play, reaches, type Move, type Position } from './position';
import type { Side } from './sides';

export type IllegalReason =
  | 'not-your-piece'
  | 'own-piece'
  | 'wrong-shape'
  | 'leaves-palace'
  | 'crosses-river'
  | 'horse-leg'
  | 'elephant-eye'
  | 'path-blocked'
  | 'no-screen'
  | 'many-screens'
  | 'generals-facing'
  | 'still-in-check'
  | 'into-check';

export interface Illegality {
  readonly reason: IllegalReason;
  /** The pieces to point at: whatever blocks the move, or would take the general after it. */
  readonly culprits: readonly Point[];
}

function because(reason: IllegalReason, ...culprits: readonly Point[]): Illegality {
  return { reason, culprits };
}

function occupiedBetween(board: Board, from: Point, to: Point): Point[] | undefined {
  return pointsBetween(from, to)?.filter((point) => pieceAt(board, point) !== undefined);
}

export function generalsFace(board: Board): boolean {
  return occupiedBetween(board, generalPoint(board, 'red'), generalPoint(board, 'black'))?.length === 0;
}

/** Where the pieces that give check to `side` stand. */
export function checkers(board: Board, side: Side): Point[] {
  const to = generalPoint(board, side);
  return piecesOn(board)
    .filter(({ piece, point }) => sideOf(piece) !== side && reaches(board, { from: point, to }))
    .map(({ point }) => point);
}

function whySlideFails(board: Board, piece: Piece, { from, to }: Move): Illegality {
  const between = occupiedBetween(board, from, to);
  if (!between) return because('wrong-shape');
  if (roleOf(piece) !== 'cannon' || pieceAt(board, to) === undefined) return because('path-blocked', ...between);
  return between.length === 0 ? because('no-screen') : because('many-screens', ...between);
}

function whyStepFails(piece: Piece, { from, to }: Move): Illegality {
  const [role, side] = [roleOf(piece), sideOf(piece)];
  const blocked = STEPS[piece]?.[from]?.find((step) => step.to === to);
  if (blocked) return because(role === 'horse' ? 'horse-leg' : 'elephant-eye', blocked.via);

  const files = Math.abs(fileOf(to) - fileOf(from));
  const ranks = Math.abs(rankOf(to) - rankOf(from));
  const isPalaceStep = role === 'general' ? files + ranks === 1 : role === 'advisor' && files === 1 && ranks === 1;
  if (isPalaceStep && !isInPalace(side, to)) return because('leaves-palace');
  if (role === 'elephant' && files === 2 && ranks === 2 && isAcrossRiver(side, to)) return because('crosses-river');
  return because('wrong-shape');
}

function whyUnsafe(position: Position, move: Move): Illegality {
  const { board } = play(position, move);
  const attackers = checkers(board, position.turn);
  if (attackers.length > 0) return because(isInCheck(position) ? 'still-in-check' : 'into-check', ...attackers);
  const generals = [generalPoint(position.board, 'red'), generalPoint(position.board, 'black')];
  return because('generals-facing', ...generals);
}

/** Why a move may not be played, or `undefined` when it may. */
export function whyIllegal(position: Position, move: Move): Illegality | undefined {
  if (isLegal(position, move)) return undefined;
  const { board, turn } = position;
  const piece = pieceAt(board, move.from);
  if (piece === undefined || sideOf(piece) !== turn) return because('not-your-piece');
  const target = pieceAt(board, move.to);
  if (target !== undefined && sideOf(target) === turn) return because('own-piece', move.to);
  if (reaches(board, move)) return whyUnsafe(position, move);
  return STEPS[piece] ? whyStepFails(piece, move) : whySlideFails(board, piece, move);
}
