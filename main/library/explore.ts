import type { Explored, Query } from '../../shared/owner/library';
import type { GameResult } from '../../shared/records/record';
import type { ShelvedFile } from './indexed-files';
import { mirrorMove, unpackMove } from './lines';
import { Matcher } from './search';

interface Tally {
  readonly games: Record<GameResult, number>;
  total: number;
  /** How many more games made the move that it is filed under than made its mirror image. */
  lead: number;
}

/** The moves played from a position in the games that match, the commonest first. */
export function explore(files: Iterable<ShelvedFile>, fen: string, query: Query): Explored[] {
  const matcher = new Matcher({ ...query, fen });
  const { finder } = matcher;
  if (!finder) return [];
  // Where the board is its own mirror image, so are 炮二平五 and 炮八平五.
  const joinsMoves = query.withMirror && finder.isSymmetric;
  const keyOf = (move: number): number => (joinsMoves ? Math.min(move, mirrorMove(move)) : move);
  const tallies = new Map<number, Tally>();
  for (const file of files) {
    matcher.scan(file, (place) => {
      const { moves } = finder;
      for (let at = 0; at < moves.length; at++) {
        const key = keyOf(moves[at]!);
        if (at > 0 && moves.slice(0, at).some((earlier) => keyOf(earlier) === key)) continue;
        let tally = tallies.get(key);
        if (!tally)
          tallies.set(key, (tally = { games: { '1-0': 0, '0-1': 0, '1/2-1/2': 0, '*': 0 }, total: 0, lead: 0 }));
        tally.games[file.index.result(place)]++;
        tally.total++;
        tally.lead += key === moves[at] ? 1 : -1;
      }
    });
  }
  return [...tallies]
    .sort(([, a], [, b]) => b.total - a.total)
    .map(([key, { games, lead }]) => ({ ...unpackMove(lead > 0 ? key : mirrorMove(key)), games }));
}
