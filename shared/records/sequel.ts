// Moves tried after a game's end. PGN has no variation without a move to stand in for, so theirs repeats the last one.
import { isSameMove } from '../rules/position';
import { joinGlyphs } from './glyphs';
import type { MoveNode } from './record';

/** Which of the moves at a fork is the sequel to the first, or -1. */
export function sequelAt(moves: readonly MoveNode[]): number {
  const [last] = moves;
  return last?.children.length === 0 ? moves.findIndex((move, at) => at > 0 && isSameMove(move, last)) : -1;
}

/** The same fork, with its sequel made part of the game. */
export function withSequelJoined(moves: readonly MoveNode[]): MoveNode[] {
  const [last, sequel] = [moves[0]!, moves[sequelAt(moves)]!];
  const comment = [last.comment, sequel.comment].filter(Boolean).join('\n');
  const glyphs = joinGlyphs(last.glyphs, sequel.glyphs);
  return [{ ...sequel, comment, glyphs }, ...moves.filter((move) => move !== last && move !== sequel)];
}
