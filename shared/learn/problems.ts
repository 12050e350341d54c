// Any record as an exercise: a problem to solve, a line to drill, or a position to play out.
import { rulesFitting } from '../engine/endings';
import { mainLine, type GameRecord } from '../records/record';
import { piecesOn } from '../rules/board';
import { makeFen } from '../rules/fen';
import { gameOfMoves, newGame, type Game } from '../rules/game';
import { oddsOf } from '../rules/odds';
import { PIECES } from '../rules/pieces';
import { hasLegalMove, type Move, type Position } from '../rules/position';
import { rule, WXF_RULES } from '../rules/referee';
import { faultIn } from '../rules/setup';
import type { Side } from '../rules/sides';
import type { Exercise, Goal } from './exercise';
import { keyOf, solversMoves } from './puzzles/puzzle';

export interface Problem {
  readonly exercise: Exercise;
  /** What the book says that its line comes to. */
  readonly claim: 'win' | 'draw' | undefined;
  /** With `no-solution` it is played out instead. With `unplayable` there is nothing to be done. */
  readonly flaw: 'no-solution' | 'unplayable' | undefined;
}

/** A puzzle may have all its pieces too, but says that it is one. */
function isGame({ start, tags }: GameRecord): boolean {
  if (tags.Goal !== undefined) return false;
  const fen = makeFen({ ...start, quietPlies: 0, round: 1 });
  return piecesOn(start.board).length === PIECES.length || oddsOf({ fen }) !== undefined;
}

/** Whether it is a problem rather than a game. One that was played here says how it ended. */
export function isPosed(record: GameRecord): boolean {
  return !isGame(record) && record.tags.Termination === undefined;
}

/** If the other side moves first, its move leads in. */
function splitFor(side: Side, start: Position, moves: readonly Move[]): Pick<Exercise, 'game' | 'line'> {
  const lead = Number(start.turn !== side);
  return { game: gameOfMoves(start, moves.slice(0, lead)), line: moves.slice(lead) };
}

/** Nothing, if that side has no move in the line. */
export function drillOf(start: Position, moves: readonly Move[], side: Side): Exercise | undefined {
  const { game, line } = splitFor(side, start, moves);
  const id = `line/${keyOf(gameOfMoves(start, moves).position)}-${side}`;
  return line.length > 0 ? { id, game, line, rules: null, goal: { kind: 'line', isWritten: false } } : undefined;
}

export function endingOf(game: Game, kind: 'win' | 'hold'): Exercise {
  const id = `ending/${keyOf(game.start)}-${game.position.turn}-${kind}`;
  return { id, game, rules: WXF_RULES, goal: { kind }, line: [] };
}

export function canBePlayed(position: Position): boolean {
  return !faultIn(position) && hasLegalMove(position) && !rule(newGame({ ...position, quietPlies: 0 }), WXF_RULES);
}

/** A book's headings are records too, as is an empty game. */
export function canBeSolved(record: GameRecord): boolean {
  return record.root.children.length > 0 || (!isGame(record) && canBePlayed(record.start));
}

/** It is the position's, so progress outlasts a change of title, of notes or of device. */
export function idOfProblem(record: GameRecord): string {
  return isGame(record) ? problemOf(record).exercise.id : `problem/${keyOf(record.start)}`;
}

export function problemOf(record: GameRecord): Problem {
  const { start, result, tags } = record;
  const moves = mainLine(record.root);
  const mater = moves.length > 0 ? rule(gameOfMoves(start, moves), null)?.winner : undefined;
  const winner = mater ?? (result === '1-0' ? 'red' : result === '0-1' ? 'black' : undefined);
  const claim = winner ? 'win' : result === '1/2-1/2' ? 'draw' : undefined;
  const solver = winner && moves.length > 1 ? winner : start.turn;
  const id = `problem/${keyOf(start)}`;

  if (moves.length === 0) {
    const aim = claim === 'draw' || (winner && winner !== solver) ? 'hold' : 'win';
    const exercise = { ...endingOf(newGame({ ...start, quietPlies: 0 }), aim), id };
    return { exercise, claim, flaw: canBePlayed(start) ? 'no-solution' : 'unplayable' };
  }
  const drill = drillOf(start, moves, solver)!;
  if (isGame(record)) return { exercise: drill, claim, flaw: undefined };
  const { game, line, goal: exactly } = drill;
  const mate: Goal = { kind: 'mate', moves: tags.Goal === 'mate' ? solversMoves(line) : undefined };
  // No engine can weigh another move in a position that no game could reach.
  const goal: Goal = faultIn(start) ? exactly : mater === solver ? mate : { kind: 'gain', claim };
  return { exercise: { id, game, line, goal, rules: rulesFitting(record) }, claim, flaw: undefined };
}
