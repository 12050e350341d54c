// Points, tie-breaks and places, in the order of the world and Asian championships.
import type { Side } from '../../rules/sides';
import { isInAnyOrder, sectionsOf, type BoardResult, type PlayerId, type Tournament } from './tournament';

export const WIN = 2;
const POINTS: Readonly<Record<BoardResult, Readonly<Record<Side, number>>>> = {
  '1-0': { red: WIN, black: 0 },
  '0-1': { red: 0, black: WIN },
  '1/2-1/2': { red: 1, black: 1 },
  '0-0': { red: 0, black: 0 },
};

/** One player's round. A bye has no opponent, only a game that was played has a side, and one that is still going has no points. */
export interface Outing {
  readonly opponent: PlayerId | null;
  readonly side: Side | null;
  readonly points: number | null;
}

/** For each player, each round; `null` for one that they were not in. */
export function outingsOf(tournament: Tournament): Map<PlayerId, (Outing | null)[]> {
  const { players, rounds } = tournament;
  const outings = new Map(players.map(({ id }) => [id, rounds.map((): Outing | null => null)]));
  for (const [index, round] of rounds.entries()) {
    for (const { red, black, result } of round) {
      if (black === null) {
        // Nobody waits through a round that is not played as one.
        if (!isInAnyOrder(tournament)) outings.get(red)![index] = { opponent: null, side: null, points: WIN };
        continue;
      }
      const outing = (side: Side, opponent: PlayerId): Outing => ({
        opponent,
        side: result === '0-0' ? null : side,
        points: result && POINTS[result][side],
      });
      outings.get(red)![index] = outing('red', black);
      outings.get(black)![index] = outing('black', red);
    }
  }
  return outings;
}

export function pointsOf(outings: readonly (Outing | null)[]): number {
  return outings.reduce((sum, outing) => sum + (outing?.points ?? 0), 0);
}

export interface Standing {
  readonly id: PlayerId;
  /** Shared by those whom nothing parts. */
  readonly place: number;
  readonly points: number;
  /** The opponents' points. A bye counts as meeting the lowest scorer. */
  readonly buchholz: number;
  /** A bye is none. */
  readonly wins: number;
  readonly blackWins: number;
  readonly blackGames: number;
  readonly outings: readonly (Outing | null)[];
}

type Row = Omit<Standing, 'place'>;
type TieBreak = (row: Row, tied: readonly Row[]) => number;

function finished({ outings }: Pick<Row, 'outings'>): Outing[] {
  return outings.filter((outing): outing is Outing => outing?.points != null);
}

/** Splits each group of tied players by a figure, the highest first. */
function refine(groups: readonly Row[][], figureOf: TieBreak): Row[][] {
  return groups.flatMap((tied) => {
    const figures = tied.map((row) => figureOf(row, tied));
    return [...new Set(figures)].sort((a, b) => b - a).map((figure) => tied.filter((_, at) => figures[at] === figure));
  });
}

/** It says something only when all who are tied have met. */
const betweenThem: TieBreak = (row, tied) => {
  const haveMet = (one: Row, other: Row): boolean => finished(one).some(({ opponent }) => opponent === other.id);
  if (!tied.every((one) => tied.every((other) => one === other || haveMet(one, other)))) return 0;
  return pointsOf(finished(row).filter(({ opponent }) => tied.some(({ id }) => id === opponent)));
};

function placed(groups: readonly Row[][]): Standing[] {
  let ahead = 0;
  return groups.flatMap((tied) => {
    const place = ahead + 1;
    ahead += tied.length;
    return tied.map((row) => ({ ...row, place }));
  });
}

function standingsOfSection(tournament: Tournament): Standing[] {
  const all = outingsOf(tournament);
  const points = new Map([...all].map(([id, outings]) => [id, pointsOf(outings)]));
  const lowest = Math.min(...[...all.values()].filter((outings) => outings.some(Boolean)).map(pointsOf));
  const rows = [...all].map(([id, outings]): Row => {
    const done = finished({ outings });
    const asBlack = done.filter(({ side }) => side === 'black');
    const winsIn = (games: Outing[]): number => games.filter((game) => game.side && game.points === WIN).length;
    return {
      id,
      outings,
      points: points.get(id)!,
      buchholz: done.reduce((sum, { opponent }) => sum + (opponent === null ? lowest : points.get(opponent)!), 0),
      wins: winsIn(done),
      blackWins: winsIn(asBlack),
      blackGames: asBlack.length,
    };
  });
  const tieBreaks: TieBreak[] = [
    (row) => row.points,
    (row) => row.buchholz,
    betweenThem,
    (row) => row.wins,
    (row) => row.blackWins,
    (row) => row.blackGames,
  ];
  const groups = tieBreaks.reduce(refine, [rows]);
  const places = new Map(placed(groups).map(({ id, place }) => [id, place]));
  const bestOpponent: TieBreak = (row) =>
    -Math.min(rows.length + 1, ...finished(row).flatMap(({ opponent }) => places.get(opponent ?? -1) ?? []));
  return placed(refine(groups, bestOpponent));
}

/** Section by section, each with its own places. */
export function standingsOf(tournament: Tournament): Standing[] {
  return sectionsOf(tournament).flatMap(standingsOfSection);
}

export interface TeamStanding {
  readonly name: string;
  readonly place: number;
  readonly points: number;
}

/** By the points of each one's best players, from whatever section. */
export function teamStandingsOf(tournament: Tournament): TeamStanding[] {
  const { players, teamSize } = tournament;
  const outings = outingsOf(tournament);
  const names = teamSize ? [...new Set(players.map(({ note }) => note))].filter(Boolean) : [];
  const teams = names.map((name) => {
    const scores = players.filter(({ note }) => note === name).map(({ id }) => pointsOf(outings.get(id)!));
    const best = scores.sort((a, b) => b - a).slice(0, teamSize);
    return { name, points: best.reduce((sum, points) => sum + points, 0) };
  });
  return teams
    .map((team) => ({ ...team, place: 1 + teams.filter(({ points }) => points > team.points).length }))
    .sort((a, b) => a.place - b.place);
}
