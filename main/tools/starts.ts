// Where the games of self-play and of matches begin.
import { readFileSync } from 'node:fs';
import { makeIccs, parseIccs } from '../../shared/notation/iccs';
import { readRecords } from '../../shared/records/read';
import { mainLine } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { EMPTY, piecesOn } from '../../shared/rules/board';
import { makeFen, START_FEN } from '../../shared/rules/fen';
import { gameOfMoves, newGame, withMove, type Game } from '../../shared/rules/game';
import { roleOf } from '../../shared/rules/pieces';
import { legalMoves, START, type Move } from '../../shared/rules/position';
import { faultIn } from '../../shared/rules/setup';
import type { Random } from './random';

const OPENING_PLIES = 30;

/** The first moves of each game in a file of records. Copies of a game, whole or cut short, count once. */
export function openingsIn(path: string): Move[][] {
  const read = readRecords(readFileSync(path));
  if (!read.ok) throw new Error(`${path} holds no games`);
  const openings = new Map<string, Move[]>();
  for (const draft of read.value.drafts) {
    const { start, root } = replay(draft).record;
    const moves = mainLine(root).slice(0, OPENING_PLIES);
    if (moves.length === OPENING_PLIES && makeFen(start) === START_FEN)
      openings.set(moves.map(makeIccs).join(' '), moves);
  }
  return [...openings.values()];
}

export function readOpenings(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split('\n');
}

export function gameOfOpening(opening: string, plies: number): Game {
  return gameOfMoves(
    START,
    opening.split(' ', plies).flatMap((move) => parseIccs(move) ?? []),
  );
}

function withoutSomePieces(game: Game, count: number, random: Random): Game {
  const board = game.position.board.slice();
  for (let removed = 0; removed < count; removed++) {
    const { point, piece } = random.pick(piecesOn(board));
    if (roleOf(piece) !== 'general') board[point] = EMPTY;
  }
  const position = { ...game.position, board, quietPlies: 0 };
  return faultIn(position) ? game : newGame(position);
}

/** Part of an opening and a few random moves. One in four has lost pieces too, for odds and for endings that games seldom reach. */
export function variedStart(openings: readonly string[], random: Random): Game {
  let game = gameOfOpening(random.pick(openings), random.below(OPENING_PLIES + 1));
  if (random.below(4) === 0) game = withoutSomePieces(game, random.pick([1, 2, 4, 8, 14, 20]), random);
  for (let left = 1 + random.below(game.plies.length < 6 ? 8 : 3); left > 0; left--) {
    const moves = legalMoves(game.position);
    if (moves.length > 0) game = withMove(game, random.pick(moves))!;
  }
  return game;
}
