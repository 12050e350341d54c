// Swiss pairing, from the top score down. Each score's players are paired by a maximum-weight matching of all who are
// left, so that the rest can still be paired. The bye is one more player, below the lowest.
import blossom from 'edmonds-blossom-fixed';
import { outingsOf, pointsOf, type Outing } from './standings';
import { activePlayers, type Pairing, type PlayerId, type Round, type Tournament } from './tournament';

/**
 * Each outweighs any likely sum of those after it, and all stay within exact arithmetic. `gap` is for the top score's
 * players, and then for those of the next two.
 */
const COST = { forcedColour: 1e15, gap: [1e12, 5e9, 2.5e7], colour: 5e4, order: 1 };
const BASE_WEIGHT = 2e15;
/** Below those it only matters that everyone can be paired, which is sure of this many beyond the opponents barred. */
const ENOUGH_BELOW = 24;

interface Candidate {
  readonly id: PlayerId;
  readonly points: number;
  readonly rating: number;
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

/** By score, then by rating, and then in the roster's order. */
function byRank(one: Candidate, other: Candidate): number {
  return other.points - one.points || other.rating - one.rating || one.id - other.id;
}

function candidatesOf(tournament: Tournament): Candidate[] {
  const all = outingsOf(tournament);
  const ratings = new Map(tournament.players.map(({ id, rating }) => [id, rating]));
  const candidateOf = (id: PlayerId): Candidate => {
    const outings = all.get(id)!;
    const kin = tournament.apart.filter((pair) => pair.includes(id)).flat();
    const met = outings.flatMap((outing) => (outing ? [outing.opponent] : []));
    return {
      id,
      points: pointsOf(outings),
      rating: ratings.get(id) ?? 0,
      barred: new Set([...kin, ...met]),
      wish: wishOf(outings),
    };
  };
  return activePlayers(tournament).map(candidateOf).sort(byRank);
}

function clashOf(upper: Candidate, lower: Candidate): number {
  return upper.wish * lower.wish > 0 ? Math.min(Math.abs(upper.wish), Math.abs(lower.wish)) : 0;
}

type Match = readonly [upper: Candidate, lower: Candidate | null];

/** The matches of those in `field` who have its top score. Any for whom no rule-keeping one exists is left out. */
function matchTopScore(field: readonly Candidate[], hasBye: boolean): Match[] {
  const scores = [...new Set(field.map(({ points }) => points))];
  const bye = field.length;
  const edges: [number, number, number][] = [];
  for (const [at, upper] of field.entries()) {
    const perPoint = COST.gap[scores.indexOf(upper.points)] ?? 0;
    const groupSize = field.filter(({ points }) => points === upper.points).length;
    for (const [to, lower] of field.entries()) {
      if (to <= at || upper.barred.has(lower.id)) continue;
      const [gap, clash] = [upper.points - lower.points, clashOf(upper, lower)];
      // Within a score the top half meets the bottom half. Between two, the nearest players meet.
      const disorder = gap === 0 ? Math.abs(to - at - Math.floor(groupSize / 2)) : to - at;
      const niceties = perPoint > 0 ? gap * perPoint + clash * COST.colour + disorder * COST.order : 0;
      edges.push([at, to, BASE_WEIGHT - (clash >= FORCED ? COST.forcedColour : 0) - niceties]);
    }
    if (hasBye && !upper.barred.has(null))
      edges.push([at, bye, BASE_WEIGHT - (upper.points - scores.at(-1)! + 1) * perPoint - (bye - at) * COST.order]);
  }
  const mates = blossom(edges, true);
  return field.flatMap((upper, at): Match[] =>
    upper.points === scores[0] && (mates[at] ?? -1) > at ? [[upper, field[mates[at]!] ?? null]] : [],
  );
}

/** The part of a large field that has a bearing on its top score's matches. A matching's time grows with the cube of its size. */
function nearTheTop(field: readonly Candidate[]): readonly Candidate[] {
  const lowest = [...new Set(field.map(({ points }) => points))].slice(0, COST.gap.length).at(-1)!;
  const slack = ENOUGH_BELOW + 2 * Math.max(...field.map(({ barred }) => barred.size));
  const size = field.filter(({ points }) => points >= lowest).length + slack;
  return field.slice(0, size + (size % 2));
}

function withColours(upper: Candidate, lower: Candidate, board: number): Pairing {
  const lean = upper.wish - lower.wish || upper.wish || (board % 2 === 0 ? 1 : -1);
  return { red: (lean > 0 ? upper : lower).id, black: (lean > 0 ? lower : upper).id, result: null };
}

/** When no pairing keeps every rule, as few as can be are paired against one. */
export function pairSwiss(tournament: Tournament): Round {
  let field = candidatesOf(tournament);
  let hasBye = field.length % 2 === 1;
  const [matches, unmatched]: [Match[], Candidate[]] = [[], []];
  while (field.length > 0) {
    const top = field[0]!.points;
    const near = nearTheTop(field);
    const made = matchTopScore(near, hasBye && near.length === field.length);
    const seated = new Set(made.flat());
    matches.push(...made);
    unmatched.push(...field.filter((each) => each.points === top && !seated.has(each)));
    hasBye &&= !seated.has(null);
    field = field.filter((each) => each.points !== top && !seated.has(each));
  }
  for (let at = 0; at < unmatched.length; at += 2) matches.push([unmatched[at]!, unmatched[at + 1] ?? null]);

  const games = matches
    .flatMap(([upper, lower]) => (lower ? [[upper, lower] as const] : []))
    .sort(([one], [other]) => byRank(one, other))
    .map(([upper, lower], board) => withColours(upper, lower, board));
  const byes = matches.flatMap(([{ id }, lower]) => (lower ? [] : [{ red: id, black: null, result: null }]));
  return [...games, ...byes];
}
