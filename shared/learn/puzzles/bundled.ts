// The puzzles that ship with Chuhe. `npm run tool -- gather` writes them.
import { WXF_RULES } from '../../rules/referee';
import type { Exercise } from '../exercise';
import { solversMoves } from './puzzle';
import rows from './puzzles.json' with { type: 'json' };
import { parseRow, type Listed } from './rows';

let listed: readonly Listed[] | undefined;

/** The easiest first. */
export function bundledPuzzles(): readonly Listed[] {
  return (listed ??= rows.map(parseRow));
}

export function idOf({ key }: Listed): string {
  return `puzzle/${key}`;
}

export function exerciseOfPuzzle(puzzle: Listed): Exercise {
  const { game, goal: kind, line } = puzzle.open();
  const goal = kind === 'mate' ? { kind, moves: solversMoves(line) } : { kind };
  return { id: idOf(puzzle), game, rules: WXF_RULES, goal, line, isOnlyWay: true };
}
