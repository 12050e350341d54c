// Counts what is played in each position of a collection, and writes it as `shared/openings/book.ts` reads it.
import { makeIccs } from '../../shared/notation/iccs';
import { hashOf } from '../../shared/rules/hash';
import { mirrorMove, mirrorPosition } from '../../shared/rules/mirror';
import { isSameMove, play, START, type Move, type Position } from '../../shared/rules/position';

const BOOK_PLIES = 24;
/** A move of fewer games may be one player's slip. */
const LEAST_GAMES = 3;

interface Counted {
  readonly move: Move;
  games: number;
}

/** Each game counts once as it was played, and once as its mirror image. */
function countMoves(games: readonly (readonly Move[])[]): Map<number, Counted[]> {
  const counts = new Map<number, Counted[]>();
  for (const moves of games.flatMap((game) => [game, game.map(mirrorMove)])) {
    let position = START;
    for (const move of moves.slice(0, BOOK_PLIES)) {
      const hash = hashOf(position);
      const played = counts.get(hash) ?? [];
      const known = played.find((each) => isSameMove(move, each.move));
      if (known) known.games++;
      else counts.set(hash, [...played, { move, games: 1 }]);
      position = play(position, move);
    }
  }
  return counts;
}

export function makeBook(games: readonly (readonly Move[])[]): string {
  const counts = countMoves(games);
  const written = new Set<number>();
  function write(position: Position): string {
    const hash = hashOf(position);
    if (written.has(hash)) return '';
    written.add(hash).add(hashOf(mirrorPosition(position)));
    return (counts.get(hash) ?? [])
      .filter((each) => each.games >= LEAST_GAMES)
      .sort((one, other) => other.games - one.games)
      .map(({ move, games: count }) => {
        const sequel = write(play(position, move));
        return `${makeIccs(move)}:${count}${sequel && `(${sequel})`}`;
      })
      .join(' ');
  }
  return write(START);
}
