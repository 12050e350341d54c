// Rules of thumb, from which the first net learns. Self-play finds them by itself, but only after many rounds.
import { EMPTY, piecesOn, type Placed } from '../../shared/rules/board';
import { pointsBetween } from '../../shared/rules/geometry';
import { addReach, MAX_MOVES } from '../../shared/rules/movegen';
import { roleOf, sideOf, type Role } from '../../shared/rules/pieces';
import { fileOf, rankOf, seenBy } from '../../shared/rules/points';
import { generalPoint, type Position } from '../../shared/rules/position';
import { opposite, type Side } from '../../shared/rules/sides';

const FORCE: Partial<Record<Role, number>> = { chariot: 3, horse: 2, cannon: 1.5, pawn: 1 };
const TEMPO = 12;
const reach = new Int16Array(MAX_MOVES);

/** A piece as its own side sees it. */
interface Standing {
  readonly rank: number;
  /** Files from the middle. */
  readonly aside: number;
  readonly moves: number;
  /** Steps to the enemy general, and the pieces between if they share a line. */
  readonly distance: number;
  readonly screens: number | undefined;
  /** From 1 at the start to 0: how full the board is, and how much the enemy has to attack with. */
  readonly crowd: number;
  readonly danger: number;
}

const WORTH: Readonly<Record<Role, (standing: Standing) => number>> = {
  general: ({ rank, aside, danger }) => -(55 * rank + 20 * aside) * danger,
  advisor: ({ rank, danger }) => 100 + 60 * danger + (rank === 1 ? 8 : -6 * rank),
  elephant: ({ aside, moves, danger }) => 100 + 50 * danger + 4 * moves + (aside === 0 ? 15 : aside === 4 ? -10 : 0),
  horse: ({ rank, aside, moves, distance, crowd }) =>
    400 -
    50 * crowd +
    22 * Math.sqrt(2 * moves) +
    7 * Math.max(0, 9 - distance) -
    (rank === 0 ? 20 : rank === 1 && aside === 0 ? 60 : 0),
  cannon: ({ aside, moves, distance, screens, crowd }) =>
    370 +
    80 * crowd +
    2 * moves +
    (aside === 0 ? 15 : 0) +
    (screens === 0 && distance > 2 ? 110 * crowd : screens === 2 ? 35 : 0),
  chariot: ({ rank, aside, moves, screens }) =>
    850 +
    25 * Math.sqrt(moves) +
    (rank > 3 ? 20 : rank > 0 ? 8 : 0) -
    4 * Math.abs(aside - 1) +
    (screens === 1 ? 10 : 0),
  pawn({ rank, aside, distance, crowd }) {
    if (rank < 5) return 75 - 40 * crowd + (aside === 0 ? 25 : aside === 2 && rank === 4 ? 12 : 0);
    return rank === 9 ? 50 : 125 - 25 * crowd + 14 * Math.max(0, 7 - distance);
  },
};

function forceOf(pieces: readonly Placed[]): number {
  return pieces.reduce((sum, { piece }) => sum + (FORCE[roleOf(piece)] ?? 0), 0);
}

function worthTo(side: Side, { board }: Position, all: readonly Placed[]): number {
  const own = all.filter(({ piece }) => sideOf(piece) === side);
  const target = generalPoint(board, opposite(side));
  const [crowd, danger] = [all.length / 32, (forceOf(all) - forceOf(own)) / 18];
  const attack = forceOf(own.filter(({ point }) => rankOf(seenBy(side, point)) >= 5));
  return own.reduce(
    (sum, { piece, point }) => {
      const standing = {
        rank: rankOf(seenBy(side, point)),
        aside: Math.abs(fileOf(point) - 4),
        moves: addReach(board, point, reach, 0),
        distance: Math.abs(fileOf(point) - fileOf(target)) + Math.abs(rankOf(point) - rankOf(target)),
        screens:
          roleOf(piece) === 'cannon' || roleOf(piece) === 'chariot'
            ? pointsBetween(point, target)?.filter((each) => board[each] !== EMPTY).length
            : undefined,
        crowd,
        danger,
      };
      return sum + WORTH[roleOf(piece)](standing);
    },
    1.5 * attack ** 2,
  );
}

/** For the side to move. */
export function ruleOfThumb(position: Position): number {
  const all = piecesOn(position.board);
  return Math.round(TEMPO + worthTo(position.turn, position, all) - worthTo(opposite(position.turn), position, all));
}
