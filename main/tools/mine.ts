// Has the computer's levels play each other, and keeps the sharp puzzles that a hasty move would leave at any turn.
import { appendFileSync } from 'node:fs';
import type { Answer, Level, Search, Searcher } from '../../shared/engine/answers';
import { answerOf } from '../../shared/engine/built-in';
import { searchThrough, type FoundLine } from '../../shared/engine/deepening';
import { mateIn } from '../../shared/engine/encoding';
import type { Machine } from '../../shared/engine/machine';
import { Opponent } from '../../shared/engine/opponent';
import { thinkingWith } from '../../shared/engine/requests';
import { leadOf, mateFor } from '../../shared/engine/review/faults';
import { spoilsOf } from '../../shared/engine/review/material';
import { Adviser } from '../../shared/learn/adviser';
import { longestDefence } from '../../shared/learn/mates/lines';
import { nameOfMate } from '../../shared/learn/mates/names';
import { Prover } from '../../shared/learn/mates/prover';
import { gainAt, LEADS, LEAST_GAIN, LONGEST_MATE, mateAt, NODES } from '../../shared/learn/puzzles/finder';
import { playedOut, type Puzzle } from '../../shared/learn/puzzles/puzzle';
import { makeRow } from '../../shared/learn/puzzles/rows';
import { newGame, positionsOf, withMove, type Game } from '../../shared/rules/game';
import { hasLegalMove, play, START, type Move, type Position } from '../../shared/rules/position';
import { rule, WXF_RULES } from '../../shared/rules/referee';
import { bySide } from '../../shared/rules/sides';
import { NET_FILE } from './compile';
import { startMachine } from './machines';
import { seededRandom, type Random } from './random';

export interface MineOptions {
  readonly output: string;
  readonly minutes: number;
  readonly seed: number;
  /** How many puzzles are enough of each length of mate, and half as many again that win material. */
  readonly each: number;
}

const TABLE_KILOBYTES = 1024;
/** Weaker levels leave positions that no person would reach. */
const PLAYERS: readonly Level[] = [3, 4, 4, 5, 5, 6];
/** So far ahead, a side wins however it plays. */
const DECIDED_LEAD = 1300;
const PLIES = { first: 14, most: 150 };
/** The moves that look best to a player who sees one move ahead. */
const HASTY = { count: 8, within: 160 };
const GLANCE_DEPTH = 3;
/** A mate is sharp if no other move keeps more than this. */
const SLOWER_LEAD = 200;
/** A mate with a rare name is wanted even when there are enough of its length. */
const ENOUGH_OF_NAME = 25;
const MOST_TRIES = 12;

function searcherOn(machine: Machine): Searcher {
  function run({ isRepeatable, ...task }: Search): Answer {
    if (isRepeatable) machine.forget();
    return answerOf(
      searchThrough(machine, task, () => 0),
      task.game.position,
    );
  }
  return { warmUp: () => undefined, search: (search) => Promise.resolve(run(search())) };
}

async function playGame(opponent: Opponent, random: Random): Promise<Game> {
  const levels = bySide(() => random.pick(PLAYERS));
  const { signal } = new AbortController();
  let game = newGame(START);
  while (!rule(game, WXF_RULES) && game.plies.length < PLIES.most) {
    const turn = { game, rules: WXF_RULES, level: levels[game.position.turn], ms: (): number => Infinity };
    const answer = await opponent.choose(turn, signal);
    if (!answer.ok) throw new Error('The engine gave no move');
    const score = answer.value.lines[0]?.score;
    if (score && Math.abs(leadOf('red', score)) > DECIDED_LEAD) break;
    game = withMove(game, answer.value.best)!;
  }
  return game;
}

interface Scene {
  readonly scene: Game;
  /** For the side to move, as its opponent saw it. */
  readonly lead: number;
}

/** The move that was played, and the hasty ones, unless the opponent seems to be winning anyway. */
function scenesIn(machine: Machine, game: Game): Scene[] {
  const positions = positionsOf(game);
  return game.plies.slice(PLIES.first).flatMap((played, at) => {
    const before = newGame({ ...positions[PLIES.first + at]!, quietPlies: 0 });
    const { lines } = searchThrough(machine, { game: before, rules: null, depth: 1, lines: HASTY.count }, () => 0);
    const best = lines[0]!.value;
    return [{ value: best, moves: [played] }, ...lines]
      .filter(({ value }) => value >= Math.max(best - HASTY.within, -SLOWER_LEAD))
      .map(({ value, moves }) => ({ scene: withMove(before, moves[0]!)!, lead: -value }))
      .filter(({ scene }) => hasLegalMove(scene.position));
  });
}

class Miner {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly machine: Machine,
    private readonly adviser: Adviser,
    private readonly options: MineOptions,
  ) {}

  get tally(): string {
    return [...this.counts].sort(([one], [other]) => one.localeCompare(other)).join('; ');
  }

  /** One mate and one gain at most, or they would look alike. */
  async dig(scenes: readonly Scene[]): Promise<void> {
    const mates: { readonly scene: Game; readonly moves: number }[] = [];
    let hasGain = this.has('material', 1.5 * this.options.each);
    for (const { scene, lead } of scenes) {
      const { position } = scene;
      const prover = new Prover(position.turn);
      let moves = prover.keyMove(position, LONGEST_MATE, 'checks') && prover.shortest(position, LONGEST_MATE, 'checks');
      if (!moves && !hasGain && lead <= LEADS.rival && lead > -DECIDED_LEAD / 2) {
        const task = { game: scene, rules: null, depth: GLANCE_DEPTH };
        const glance = searchThrough(this.machine, task, () => 0).lines[0]!;
        moves = mateIn(glance.value);
        hasGain = !moves && this.isPromising(position, glance) && this.keep(await gainAt(scene, this.adviser));
      }
      if (moves && moves > 0 && moves <= LONGEST_MATE) mates.push({ scene, moves });
    }
    for (const { scene, moves } of mates.sort((one, other) => other.moves - one.moves).slice(0, MOST_TRIES))
      if (this.keep(await this.sharpMate(scene, moves))) break;
  }

  private async sharpMate(scene: Game, moves: number): Promise<Puzzle | undefined> {
    if (this.has(`mate-in-${moves}`, this.options.each) && !this.hasRareName(scene, moves)) return undefined;
    const { turn } = scene.position;
    let key: Move | undefined;
    for (const nodes of [NODES.glance, NODES.look * moves]) {
      const [best, rival] = await this.adviser.lines(scene, nodes, 2);
      if (!rival || leadOf(turn, rival.score) > SLOWER_LEAD) return undefined;
      key = mateFor(turn, best!.score) === moves ? best!.moves[0] : undefined;
    }
    return key && mateAt(scene, key, moves, this.adviser);
  }

  private hasRareName(game: Game, moves: number): boolean {
    const prover = new Prover(game.position.turn);
    const key = prover.keyMove(game.position, moves, 'checks');
    const line = key ? [key, ...longestDefence(prover, play(game.position, key), moves - 1, 'checks')] : [];
    const name = nameOfMate(playedOut({ game, line }));
    return name !== 'mate' && !this.has(name ?? 'quiet-move', ENOUGH_OF_NAME);
  }

  private isPromising(position: Position, { value, moves }: FoundLine): boolean {
    const { won, balance } = spoilsOf(position, moves);
    if (value < LEADS.winning || balance < LEAST_GAIN) return false;
    // Pieces are left to be taken far more often than they can be won.
    return won[0]!.ply > 0 || !this.has('free-piece', this.options.each / 3);
  }

  private has(theme: string, enough: number): boolean {
    return (this.counts.get(theme) ?? 0) >= enough;
  }

  private keep(puzzle: Puzzle | undefined): boolean {
    if (!puzzle) return false;
    for (const theme of puzzle.themes) this.counts.set(theme, (this.counts.get(theme) ?? 0) + 1);
    appendFileSync(this.options.output, `${makeRow(puzzle)}\n`);
    return true;
  }
}

export async function mine(options: MineOptions, report: (news: string) => void): Promise<void> {
  const machine = await startMachine({ net: NET_FILE }, TABLE_KILOBYTES);
  const searcher = searcherOn(machine);
  const random = seededRandom(options.seed);
  const opponent = new Opponent(() => searcher, random.below);
  const miner = new Miner(
    machine,
    new Adviser(
      thinkingWith(searcher, () => false),
      WXF_RULES,
    ),
    options,
  );
  const endsAt = performance.now() + 60_000 * options.minutes;
  let games = 0;
  while (performance.now() < endsAt) {
    await miner.dig(scenesIn(machine, await playGame(opponent, random)));
    if (++games % 500 === 0) report(`${games} games: ${miner.tally}`);
  }
  report(`${games} games: ${miner.tally}`);
}
