import { makeIccs, parseIccs } from '../../notation/iccs';
import { lineOf, type GameRecord, type Tags } from '../../records/record';
import { withoutEmpty } from '../../records/tags';
import { gameOfMoves, type Game } from '../../rules/game';
import { hashOf } from '../../rules/hash';
import { mirrorPosition } from '../../rules/mirror';
import type { Move, Position } from '../../rules/position';
import type { Theme } from './themes';

/** A position, and how the side to move wins it. */
export interface Solution {
  /** Its one move, if it has any, is the opponent's last. */
  readonly game: Game;
  readonly goal: 'mate' | 'gain';
  /** Against the longest defence. It begins and ends with a move of the solver's. */
  readonly line: readonly Move[];
}

export interface Puzzle extends Solution {
  readonly themes: readonly Theme[];
  readonly rating: number;
}

/** The same for a position and its mirror image, on every device. */
export function keyOf(position: Position): string {
  return Math.min(hashOf(position), hashOf(mirrorPosition(position))).toString(36);
}

export function solversMoves(line: readonly Move[]): number {
  return Math.ceil(line.length / 2);
}

export function playedOut({ game, line }: Pick<Solution, 'game' | 'line'>): Game {
  return gameOfMoves(game.start, [...game.plies, ...line]);
}

export function makeMoves(moves: readonly Move[]): string {
  return moves.map(makeIccs).join(' ');
}

export function parseMoves(text: string): Move[] {
  return text.split(' ').flatMap((move) => parseIccs(move) ?? []);
}

/** Its source is known by its players, event and date. */
export function recordOfPuzzle({ game, goal, line, themes, rating }: Puzzle, source: Tags = {}): GameRecord {
  const { Event, Date: day, Red, Black } = source;
  return {
    tags: {
      ...withoutEmpty({ Event, Date: day, Red, Black }),
      Goal: goal,
      Themes: themes.join(' '),
      Rating: String(rating),
    },
    result: goal === 'gain' ? '*' : game.position.turn === 'red' ? '1-0' : '0-1',
    start: { ...game.position, quietPlies: 0 },
    root: lineOf(line),
  };
}
