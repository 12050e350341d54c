// Finds the puzzles in a game: mates that can be proved, and captures that can be forced, each in one way only.
import { unlessUnanswered, type NoAnswer, type Think } from '../../engine/requests';
import { leadOf, mateFor } from '../../engine/review/faults';
import { spoilsOf } from '../../engine/review/material';
import { mainLine, type GameRecord } from '../../records/record';
import type { Result } from '../../result';
import { gameOfMoves, positionsOf, withMove, type Game } from '../../rules/game';
import { isSameMove, legalMoves, play, type Move, type Position } from '../../rules/position';
import { rule, WXF_RULES } from '../../rules/referee';
import { faultIn } from '../../rules/setup';
import { Adviser } from '../adviser';
import { isCapture, netGain, worthAt } from '../captures';
import { keyMoves, longestDefence } from '../mates/lines';
import { Prover } from '../mates/prover';
import { difficultyOf } from './difficulty';
import { keyOf, playedOut, recordOfPuzzle, type Puzzle, type Solution } from './puzzle';
import { themesOf } from './themes';

export const LONGEST_MATE = 5;
const LONGEST_GAIN = 4;
/** Up to here it is proved that no other move mates in time. Beyond it the engine is asked. */
const PROVED_ALONE_IN = 3;
const PROVER_PATIENCE = 150_000;
export const NODES = { glance: 4000, look: 25_000, stare: 150_000 };

/** In hundredths of a pawn: what the one winning move must keep, what no other may, and how far apart they must be. */
export const LEADS = { winning: 250, rival: 120, gap: 230 };
/** A horse or a cannon for a pawn. */
export const LEAST_GAIN = 3;

function finished(solution: Solution): Puzzle {
  return { ...solution, themes: themesOf(solution), rating: difficultyOf(solution) };
}

/** The position after so many plies, with only the move that led to it. */
function sceneAt(positions: readonly Position[], plies: readonly Move[], ply: number): Game {
  const start = positions[Math.max(0, ply - 1)]!;
  return gameOfMoves({ ...start, quietPlies: 0 }, plies.slice(Math.max(0, ply - 1), ply));
}

async function hasRivalMate(game: Game, moves: number, prover: Prover, adviser: Adviser): Promise<boolean> {
  if (moves <= PROVED_ALONE_IN) return keyMoves(prover, game.position, moves).length > 1;
  const [, rival] = await adviser.lines(game, NODES.stare / 2, 2);
  const length = (rival && mateFor(game.position.turn, rival.score)) ?? 0;
  return length > 0 && length <= moves;
}

/** `key` is thought to mate within `most` moves. */
export async function mateAt(game: Game, key: Move, most: number, adviser: Adviser): Promise<Puzzle | undefined> {
  const { position } = game;
  const prover = new Prover(position.turn, PROVER_PATIENCE);
  const moves = prover.shortest(position, most - 1) ?? most;
  const first = moves < most ? prover.keyMove(position, moves)! : key;
  if (!prover.isLost(play(position, first), moves - 1)) return undefined;
  const line = [first, ...longestDefence(prover, play(position, first), moves - 1)];
  for (let left = 2; left <= moves && !prover.hasGivenUp; left++) {
    const reached = playedOut({ game, line: line.slice(0, 2 * (moves - left)) });
    if (await hasRivalMate(reached, left, prover, adviser)) return undefined;
  }
  return prover.hasGivenUp ? undefined : finished({ game, goal: 'mate', line });
}

async function gainingLine(scene: Game, adviser: Adviser, nodes: number): Promise<Move[] | undefined> {
  const solver = scene.position.turn;
  // Taking back what has just been taken wins nothing.
  const owed = scene.plies.reduce((sum, { to }) => sum + worthAt(scene.start, to), 0);
  const line: Move[] = [];
  for (let game = scene; line.length < 2 * LONGEST_GAIN;) {
    const [best, rival] = await adviser.lines(game, nodes, 2);
    const [move, reply] = best!.moves;
    const lead = leadOf(solver, best!.score);
    const isAlone = rival ? leadOf(solver, rival.score) <= Math.min(LEADS.rival, lead - LEADS.gap) : line.length > 0;
    if ('mate' in best!.score || lead < LEADS.winning || !isAlone || !reply) return undefined;
    const won = (moves: readonly Move[]): number =>
      spoilsOf(scene.position, [...line, ...moves], Infinity).balance - owed;
    const isKept = Math.min(won([]) + netGain(game.position, move!), won([move!, reply]), won(best!.moves.slice(0, 6)));
    line.push(move!);
    if (isCapture(game.position, move!) && isKept >= LEAST_GAIN) return line;
    line.push(reply);
    game = withMove(withMove(game, move!)!, reply)!;
    if (legalMoves(game.position).length === 0) return undefined;
  }
  return undefined;
}

export async function gainAt(game: Game, adviser: Adviser): Promise<Puzzle | undefined> {
  let line: Move[] | undefined = [];
  // Most fail a short look, which spares them the long one.
  for (const nodes of Object.values(NODES)) line &&= await gainingLine(game, adviser, nodes);
  return line && finished({ game, goal: 'gain', line });
}

async function puzzleAt(game: Game, adviser: Adviser): Promise<Puzzle | undefined> {
  const { position } = game;
  const prover = new Prover(position.turn, PROVER_PATIENCE);
  const checks = prover.shortest(position, LONGEST_MATE, 'checks');
  if (checks) return mateAt(game, prover.keyMove(position, checks, 'checks')!, checks, adviser);
  const glance = await adviser.appraise(game, NODES.glance);
  if (leadOf(position.turn, glance.score) < LEADS.rival) return undefined;
  const { score, line } = await adviser.appraise(game, NODES.look);
  const moves = mateFor(position.turn, score) ?? 0;
  if (moves > 0) return moves <= LONGEST_MATE ? mateAt(game, line[0]!, moves, adviser) : undefined;
  return spoilsOf(position, line).balance >= LEAST_GAIN ? gainAt(game, adviser) : undefined;
}

/** Keeps to one puzzle for a position, however many games it is given. */
export class PuzzleFinder {
  private readonly keys = new Set<string>();
  private readonly adviser: Adviser;

  constructor(think: Think) {
    this.adviser = new Adviser(think, WXF_RULES);
  }

  /** The puzzles of a record's main line, as records. */
  findIn(record: GameRecord): Promise<Result<GameRecord[], NoAnswer>> {
    return unlessUnanswered(this.findAll(record));
  }

  private async findAll({ start, root, tags }: GameRecord): Promise<GameRecord[]> {
    const plies = mainLine(root);
    const positions = faultIn(start) ? [] : positionsOf({ start, plies });
    const found: Puzzle[] = [];
    for (const ply of positions.keys()) {
      const scene = sceneAt(positions, plies, ply);
      const puzzle = rule(scene, WXF_RULES) ? undefined : await puzzleAt(scene, this.adviser);
      // What is left of a puzzle once its first moves are played is no new one, nor is the same chance missed again.
      if (puzzle && !found.some(({ line }) => line.some((move) => isSameMove(move, puzzle.line[0]))))
        found.push(puzzle);
    }
    const fresh = found.filter(({ game }) => !this.keys.has(keyOf(game.position)));
    for (const { game } of fresh) this.keys.add(keyOf(game.position));
    return fresh.map((puzzle) => recordOfPuzzle(puzzle, tags));
  }
}
