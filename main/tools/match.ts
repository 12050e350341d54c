// Plays two engines against each other under our referee, each opening once with either colour.
import { searchThrough, type Limits } from '../../shared/engine/deepening';
import type { Machine } from '../../shared/engine/machine';
import { withMove, type Game } from '../../shared/rules/game';
import type { Move } from '../../shared/rules/position';
import { rule, WXF_RULES, type Ruling } from '../../shared/rules/referee';
import { opposite, SIDES, type Side } from '../../shared/rules/sides';

export interface Player {
  readonly beginGame?: () => void;
  /** A value, for the side to move, lets a hopeless game be cut short. */
  readonly choose: (game: Game) => Choice | Promise<Choice>;
}

export interface Choice {
  readonly move: Move;
  readonly value?: number | undefined;
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
  lostByRepetition: number;
}

/** Both players must agree, for this many plies running. */
const HOPELESS = { value: 1000, plies: 6 };
const DEAD = { value: 12, plies: 20, fromPly: 70 };

export function machinePlayer(machine: Machine, limits: Limits, now: () => number): Player {
  return {
    beginGame: () => machine.forget(),
    choose(game) {
      const { value, moves } = searchThrough(machine, { ...limits, game, rules: WXF_RULES }, now).lines[0]!;
      return { move: moves[0]!, value };
    },
  };
}

async function playGame(
  start: Game,
  playerOf: (side: Side) => Player,
): Promise<Pick<Ruling, 'winner'> & Partial<Ruling>> {
  for (const side of SIDES) playerOf(side).beginGame?.();
  const redValues: number[] = [];
  const hasLasted = (plies: number, test: (value: number) => boolean): boolean =>
    redValues.length >= plies && redValues.slice(-plies).every(test);
  for (let game = start; ;) {
    const ruling = rule(game, WXF_RULES);
    if (ruling) return ruling;
    if (hasLasted(HOPELESS.plies, (value) => value > HOPELESS.value)) return { winner: 'red' };
    if (hasLasted(HOPELESS.plies, (value) => value < -HOPELESS.value)) return { winner: 'black' };
    if (game.plies.length > DEAD.fromPly && hasLasted(DEAD.plies, (value) => Math.abs(value) < DEAD.value))
      return { winner: null };
    const { turn } = game.position;
    const { move, value = NaN } = await playerOf(turn).choose(game);
    const next = withMove(game, move);
    if (!next) throw new Error(`An illegal move was played for ${turn}`);
    redValues.push(turn === 'red' ? value : -value);
    game = next;
  }
}

/** The tally is the first player's. */
export async function playMatch(
  one: Player,
  other: Player,
  starts: readonly Game[],
  onPair?: (tally: Tally) => void,
): Promise<Tally> {
  const tally = { won: 0, drawn: 0, lost: 0, lostByRepetition: 0 };
  for (const start of starts) {
    for (const side of SIDES) {
      const { winner, reason } = await playGame(start, (each) => (each === side ? one : other));
      tally[winner === null ? 'drawn' : winner === side ? 'won' : 'lost']++;
      if (winner === opposite(side) && reason?.startsWith('perpetual')) tally.lostByRepetition++;
    }
    onPair?.(tally);
  }
  return tally;
}

export function shareOf({ won, drawn, lost }: Tally): number {
  return (won + drawn / 2) / (won + drawn + lost);
}

/** With the rating difference, and the range that holds the true one 19 times in 20. */
export function describeTally(tally: Tally): string {
  const { won, drawn, lost } = tally;
  const [games, share] = [won + drawn + lost, shareOf(tally)];
  const doubt = 1.96 * Math.sqrt(((won + drawn / 4) / games - share ** 2) / games);
  const elo = (score: number): string => (400 * Math.log10(Math.max(0, score) / Math.max(0, 1 - score))).toFixed(0);
  const rating = `${elo(share)} Elo (${elo(share - doubt)} to ${elo(share + doubt)})`;
  return `${won} won, ${drawn} drawn, ${lost} lost: ${(100 * share).toFixed(1)}%, ${rating}`;
}
