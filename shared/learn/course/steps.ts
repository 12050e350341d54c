// How the course's steps are written down. Pieces are a letter of FEN and a point, as in `Ra0 ke9`.
import { parseSetup } from '../../rules/fen';
import { newGame, withMove, type Game } from '../../rules/game';
import type { Role } from '../../rules/pieces';
import { FILES, parsePoint, pointAt, RANKS } from '../../rules/points';
import { START, type Move, type Position } from '../../rules/position';
import { WXF_RULES } from '../../rules/referee';
import { faultIn, unchecked } from '../../rules/setup';
import type { Side } from '../../rules/sides';
import type { Exercise, Goal } from '../exercise';
import { shortestTour } from '../judge/stars';
import { answersTo, type Task } from '../judge/tasks';
import { parseMoves, solversMoves } from '../puzzles/puzzle';
import type { Theme } from '../puzzles/themes';

interface Scene {
  /** Without any, the game's own start. */
  readonly pieces?: string;
  readonly first?: Side;
  /** Played before the learner's turn. */
  readonly after?: string;
  /** All of those are shown, and not only the last. */
  readonly showsAll?: boolean;
  /** The first move is drawn, for someone who has not yet seen that piece move. */
  readonly isShown?: boolean;
  readonly quietPlies?: number;
  readonly theme?: Theme;
}

export interface Step<Key extends string = string> extends Pick<Scene, 'showsAll' | 'isShown' | 'theme'> {
  /** Progress is kept under it, so it never changes. */
  readonly key: Key;
  readonly open: () => Exercise;
}

export interface Lesson<Key extends string = string, StepKey extends string = string> {
  readonly key: Key;
  readonly emblem: readonly [Side, Role];
  readonly steps: readonly Step<StepKey>[];
}

export function idOfStep({ key }: Pick<Step, 'key'>): string {
  return `course/${key}`;
}

export function positionOfPieces(pieces: string, turn: Side = 'red'): Position {
  const letters = new Map(pieces.split(' ').map((piece) => [parsePoint(piece.slice(1)), piece.charAt(0)]));
  const rankAt = (rank: number): string =>
    Array.from({ length: FILES }, (_, file) => letters.get(pointAt(file, rank)) ?? '1').join('');
  const setup = parseSetup(Array.from({ length: RANKS }, (_, row) => rankAt(RANKS - 1 - row)).join('/'));
  if (!setup.ok) throw new Error(`“${pieces}” is no position`);
  return { ...unchecked(setup.value), turn };
}

function gameOf({ pieces, first, after = '', quietPlies = 0 }: Scene): Game {
  const start = pieces ? { ...positionOfPieces(pieces, first), quietPlies } : START;
  return parseMoves(after).reduce((game, move) => withMove(game, move)!, newGame(start));
}

function step<Key extends string>(
  key: Key,
  given: Scene | string,
  solve: (game: Game) => [Goal, readonly Move[]],
): Step<Key> {
  const scene = typeof given === 'string' ? { pieces: given } : given;
  function open(): Exercise {
    const game = gameOf(scene);
    const [goal, line] = solve(game);
    const rules = faultIn(game.position) ? null : WXF_RULES;
    return { id: idOfStep({ key }), game, rules, goal, line, isOnlyWay: line.length > 0 };
  }
  return { ...scene, key, open };
}

type Maker<Detail> = <const Key extends string>(key: Key, scene: Scene | string, detail: Detail) => Step<Key>;

export const stars: Maker<string> = (key, scene, names) =>
  step(key, scene, ({ position }) => {
    const points = names.split(' ').map((name) => parsePoint(name)!);
    return [{ kind: 'stars', stars: points }, shortestTour(position, points)!];
  });

export const task: Maker<Task> = (key, scene, name) =>
  step(key, scene, (game) => [{ kind: 'task', task: name }, answersTo(name, game).slice(0, 1)]);

export const oneOf: Maker<string> = (key, scene, answers) =>
  step(key, scene, () => [{ kind: 'one-of', answers: parseMoves(answers) }, parseMoves(answers).slice(0, 1)]);

export const exactly: Maker<string> = (key, scene, line) =>
  step(key, scene, () => [{ kind: 'line', isWritten: false }, parseMoves(line)]);

export const written: Maker<string> = (key, scene, line) =>
  step(key, scene, () => [{ kind: 'line', isWritten: true }, parseMoves(line)]);

export const mate: Maker<string> = (key, scene, line) =>
  step(key, scene, () => [{ kind: 'mate', moves: solversMoves(parseMoves(line)) }, parseMoves(line)]);

export const gain: Maker<string> = (key, scene, line) => step(key, scene, () => [{ kind: 'gain' }, parseMoves(line)]);

export const ending: Maker<'win' | 'hold'> = (key, scene, kind) => step(key, scene, () => [{ kind }, []]);

export function lesson<const Key extends string, StepKey extends string>(
  key: Key,
  side: Side,
  role: Role,
  steps: readonly Step<StepKey>[],
): Lesson<Key, StepKey> {
  return { key, emblem: [side, role], steps };
}
