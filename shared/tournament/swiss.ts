// Swiss pairing, as one maximum-weight matching in which the bye is one more player.
import blossom from 'edmonds-blossom-fixed';
import { outingsOf, pointsOf, type Outing } from './standings';
import { activePlayers, type Pairing, type PlayerId, type Round, type Tournament } from './tournament';

/** Each outweighs any sum of those after it, and all stay within exact arithmetic. */
const COST = { forcedColour: 2e13, scoreGapSquared: 2e7, colour: 5e4, order: 1 };
const BASE_WEIGHT = 4e13;
const WIDEST_GAP = 61;

interface Candidate {
  readonly id: PlayerId;
  readonly points: number;
  readonly barred: ReadonlySet<PlayerId | null>;
  /** Above zero is due Red. It is 4 or more in size when the other colour would be the third too many, or in a row. */
  readonly wish: number;
}

const FORCED = 4;

function wishOf(outings: readonly (Outing | null)[]): number {
  const dues = outings.flatMap((outing) => (outing?.side ? [outing.side === 'black' ? 1 : -1] : []));
  const [balance, last = 0] = [dues.reduce((sum, due) => sum + due, 0), dues.at(-1)];
  if (Math.abs(balance) >= 2) return balance * FORCED;
  if (last !== 0 && last === dues.at(-2)) return last * FORCED;
  return balance * 2 || last;
}

/** By score, and then in the roster's order. */
function candidatesOf(tournament: Tournament): Candidate[] {
  const all = outingsOf(tournament);
  const candidateOf = (id: PlayerId): Candidate => {
    const outings = all.get(id)!;
    const kin = tournament.apart.filter((pair) => pair.includes(id)).flat();
    const met = outings.flatMap((outing) => (outing ? [outing.opponent] : []));
    return { id, points: pointsOf(outings), barred: new Set([...kin, ...met]), wish: wishOf(outings) };
  };
  return activePlayers(tournament)
    .map(candidateOf)
    .sort((a, b) => b.points - a.points || a.id - b.id);
}

function gapCost(gap: number): number {
  return Math.min(gap, WIDEST_GAP) ** 2 * COST.scoreGapSquared;
}

/** `distance` is how far apart they stand, and `groupSize` how many have the upper one's score. */
function costOf(upper: Candidate, lower: Candidate, distance: number, groupSize: number): number {
  const clash = upper.wish * lower.wish > 0 ? Math.min(Math.abs(upper.wish), Math.abs(lower.wish)) : 0;
  // Within a score the top half meets the bottom half. Between two, the nearest players meet.
  const disorder = upper.points === lower.points ? Math.abs(distance - Math.floor(groupSize / 2)) : distance;
  const colours = clash >= FORCED ? COST.forcedColour : clash * COST.colour;
  return gapCost(upper.points - lower.points) + colours + disorder * COST.order;
}

function withColours(upper: Candidate, lower: Candidate, board: number): Pairing {
  const lean = upper.wish - lower.wish || upper.wish || (board % 2 === 0 ? 1 : -1);
  return { red: (lean > 0 ? upper : lower).id, black: (lean > 0 ? lower : upper).id, result: null };
}

/** When no pairing keeps every rule, as few as can be are paired against one. */
export function pairSwiss(tournament: Tournament): Round {
  const field = candidatesOf(tournament);
  const bye = field.length;
  const edges: [number, number, number][] = [];
  for (const [at, upper] of field.entries()) {
    const groupSize = field.filter(({ points }) => points === upper.points).length;
    for (const [to, lower] of field.entries()) {
      if (to > at && !upper.barred.has(lower.id))
        edges.push([at, to, BASE_WEIGHT - costOf(upper, lower, to - at, groupSize)]);
    }
    if (field.length % 2 === 1 && !upper.barred.has(null))
      edges.push([at, bye, BASE_WEIGHT - gapCost(upper.points - field.at(-1)!.points + 1) - (bye - at) * COST.order]);
  }
  const mates = blossom(edges, true);
  const left = field.flatMap((_, at) => ((mates[at] ?? -1) < 0 ? [at] : []));
  const mateOf = (at: number): number => (left.includes(at) ? (left[left.indexOf(at) ^ 1] ?? bye) : mates[at]!);

  const games = field
    .flatMap((upper, at) => (mateOf(at) > at && mateOf(at) !== bye ? [[upper, field[mateOf(at)]!] as const] : []))
    .map(([upper, lower], board) => withColours(upper, lower, board));
  const byes = field.filter((_, at) => mateOf(at) === bye).map(({ id }) => ({ red: id, black: null, result: null }));
  return [...games, ...byes];
}
