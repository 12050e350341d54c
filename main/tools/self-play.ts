// Plays the engine against itself, and keeps the quiet positions with what the search and the game made of them.
import { appendFileSync } from 'node:fs';
import { searchThrough } from '../../shared/engine/deepening';
import type { Machine } from '../../shared/engine/machine';
import { EMPTY } from '../../shared/rules/board';
import { withMove, type Game } from '../../shared/rules/game';
import { isInCheck } from '../../shared/rules/position';
import { rule, WXF_RULES } from '../../shared/rules/referee';
import { opposite, type Side } from '../../shared/rules/sides';
import { startMachine, type Build } from './machines';
import { seededRandom, type Random } from './random';
import { encodeSamples, SAMPLE_BYTES, type Sample } from './samples';
import { readOpenings, variedStart } from './starts';

export interface SelfPlayOptions extends Build {
  readonly openings: string;
  readonly output: string;
  readonly positions: number;
  readonly nodes: number;
  readonly seed: number;
}

/** Small enough to stay in the processor's cache. */
const TABLE_KILOBYTES = 256;
const WON = { value: 1300, plies: 4 };
/** Level endings would otherwise fill the samples. */
const DRAWN = { value: 25, plies: 12, fromPly: 60, quietPlies: 50 };
/** Later than this, the move count has a share in the value, and the net cannot see that. */
const MOST_QUIET_PLIES = 30;

function playOut(machine: Machine, start: Game, nodes: number, random: Random): Buffer {
  const samples: Sample[] = [];
  const end = (winner: Side | null): Buffer => encodeSamples(samples, winner);
  let [game, wonFor, drawnFor] = [start, 0, 0];
  for (;;) {
    const ruling = rule(game, WXF_RULES);
    if (ruling) return end(ruling.winner);
    const { position } = game;
    const task = { game, rules: WXF_RULES, enoughNodes: nodes + random.below(nodes >> 2), nodes: 8 * nodes };
    const { value, moves } = searchThrough(machine, task, () => 0).lines[0]!;
    const isQuiet = position.board[moves[0]!.to] === EMPTY && !isInCheck(position);
    if (isQuiet && Math.abs(value) < 2 * WON.value && position.quietPlies <= MOST_QUIET_PLIES)
      samples.push({ position, value });

    wonFor = Math.abs(value) >= WON.value ? wonFor + 1 : 0;
    drawnFor = Math.abs(value) <= DRAWN.value && game.plies.length >= DRAWN.fromPly ? drawnFor + 1 : 0;
    if (wonFor >= WON.plies) return end(value > 0 ? position.turn : opposite(position.turn));
    if (drawnFor >= DRAWN.plies || position.quietPlies >= DRAWN.quietPlies) return end(null);
    game = withMove(game, moves[0]!)!;
  }
}

export async function selfPlay(options: SelfPlayOptions): Promise<void> {
  const machine = await startMachine(options, TABLE_KILOBYTES);
  const [openings, random] = [readOpenings(options.openings), seededRandom(options.seed)];
  for (let written = 0; written < options.positions * SAMPLE_BYTES;) {
    const bytes = playOut(machine, variedStart(openings, random), options.nodes, random);
    appendFileSync(options.output, bytes);
    written += bytes.length;
  }
}
