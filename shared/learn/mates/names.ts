// The classical names of mates. Points are named as if Red had mated Black. A wrong name is worse than none, so a piece that only stands by earns none.
import { positionsOf, type Game, type Ply } from '../../rules/game';
import { RAYS } from '../../rules/geometry';
import { roleOf, type Role } from '../../rules/pieces';
import { fileOf, isInPalace, rankOf, type Point } from '../../rules/points';
import { hasLegalMove, isInCheck, type Position } from '../../rules/position';
import { faultIn } from '../../rules/setup';
import { Picture } from './picture';

/** One of the winner's moves. */
interface Blow {
  readonly ply: Ply;
  readonly before: Position;
  readonly after: Position;
}

/** `blows` are the winner's last moves, the mate first. */
type Test = (mate: Picture, blows: readonly Blow[]) => boolean;

const TELLING_BLOWS = 4;
const GUARDS: readonly (Role | undefined)[] = ['advisor', 'elephant'];
const OPPOSITE_CORNERS = ['d7 f9', 'f7 d9', 'd9 f7', 'f9 d7'];

function distance(one: Point, other: Point): number {
  return Math.abs(fileOf(one) - fileOf(other)) + Math.abs(rankOf(one) - rankOf(other));
}

function checksOver(mate: Picture, test: (screen: Point) => boolean): boolean {
  return mate.checksWith('cannon').some((cannon) => test(mate.screensOf(cannon)[0]!));
}

/** The cannons that have two pieces between them and a general at home, neither of which can then leave that line. */
function pinningCannons(picture: Picture, line: RegExp, test: (pinned: (Role | undefined)[]) => boolean): Point[] {
  if (picture.nameOf(picture.general) !== 'e9') return [];
  return picture.winners('cannon').filter((cannon) => {
    const pinned = picture.screensOf(cannon).map((screen) => picture.loserAt(screen));
    return line.test(picture.nameOf(cannon)) && pinned.length === 2 && test(pinned);
  });
}

/** The cannon stands behind the general, and shoots over it at a chariot. */
function scoops(picture: Picture): boolean {
  const { general, position } = picture;
  const nearest = RAYS[general]!.filter(([first]) => first !== undefined && fileOf(first) === fileOf(general))
    .flatMap((ray) => ray.find((point) => picture.winnerAt(point) ?? picture.loserAt(point)) ?? [])
    .sort((one, other) => picture.nameOf(other).localeCompare(picture.nameOf(one)));
  const [behind, before] = nearest;
  return (
    before !== undefined &&
    picture.winnerAt(behind!) === 'cannon' &&
    picture.loserAt(before) === 'chariot' &&
    !isInCheck(position)
  );
}

/** Where several fit, the first is the one that a player would say. */
const TESTS = {
  stalemate: (mate) => mate.checkers.length === 0,
  'moon-scoop': (mate, blows) =>
    mate.checksWith('chariot').length > 0 &&
    mate.winners('chariot').length === 1 &&
    mate.winners('horse').length === 0 &&
    blows.some(({ ply, after }) => roleOf(ply.piece) === 'cannon' && scoops(new Picture(after))),
  'horse-cannon': (mate) =>
    checksOver(mate, (screen) => mate.winnerAt(screen) === 'horse' && distance(screen, mate.general) === 2),
  'double-cannon': (mate) => checksOver(mate, (screen) => mate.winnerAt(screen) === 'cannon'),
  'smothered-palace': (mate) =>
    mate.checkers.length === 1 &&
    checksOver(mate, (screen) => mate.loserAt(screen) === 'advisor') &&
    mate.escapes.every(({ blocker, holders }) => blocker === 'advisor' || holders.includes(mate.checkers[0]!)),
  'heaven-earth': (mate, [last]) => {
    const before = last ? new Picture(last.before, mate.loser) : mate;
    const pins = (line: RegExp): boolean =>
      pinningCannons(before, line, (pinned) => pinned.some((role) => GUARDS.includes(role))).some(
        (cannon) => mate.winnerAt(cannon) === 'cannon' && mate.needs(cannon),
      );
    return pins(/^e/) && pins(/9$/);
  },
  'heart-thrust': (mate, blows) => {
    const checks = blows.findIndex(({ after }) => !isInCheck(after));
    return blows
      .slice(0, checks < 0 ? TELLING_BLOWS - 1 : checks)
      .some(
        ({ ply: { piece, captured, to } }) =>
          roleOf(piece) === 'chariot' &&
          captured !== undefined &&
          roleOf(captured) === 'advisor' &&
          mate.nameOf(to) === 'e8',
      );
  },
  'iron-bolt': (mate) =>
    mate.checksWith('chariot', 'pawn').some((point) => ['d9', 'f9'].includes(mate.nameOf(point))) &&
    pinningCannons(mate, /^e/, (pinned) => GUARDS.every((guard) => pinned.includes(guard))).length > 0,
  'octagon-horse': (mate) =>
    mate
      .winners('horse')
      .some(
        (horse) =>
          OPPOSITE_CORNERS.includes(`${mate.nameOf(horse)} ${mate.nameOf(mate.general)}`) && mate.holdsEscape(horse),
      ),
  'flank-tiger': (mate) =>
    mate.winners('chariot').some((chariot) => mate.takesPart(chariot)) &&
    mate.checksWith('chariot', 'horse').length > 0 &&
    mate
      .winners('horse', 'c6', 'g6')
      .some((horse) => Math.abs(fileOf(horse) - fileOf(mate.general)) === 1 && mate.takesPart(horse)),
  'trough-horse': (mate) => mate.winners('horse', 'c8', 'g8').some((horse) => mate.takesPart(horse)),
  'corner-horse': (mate) => mate.winners('horse', 'd7', 'f7').some((horse) => mate.checkers.includes(horse)),
  'angler-horse': (mate) => mate.winners('horse', 'c7', 'g7').some((horse) => mate.holdsEscape(horse)),
  'double-chariot': (mate) => {
    const [checker] = mate.checksWith('chariot');
    if (checker === undefined) return false;
    const lineOf = fileOf(checker) === fileOf(mate.general) ? fileOf : rankOf;
    const isOnNextLine = (point: Point): boolean => Math.abs(lineOf(point) - lineOf(checker)) === 1;
    return mate
      .winners('chariot')
      .some(
        (other) =>
          isOnNextLine(other) &&
          mate.escapes.some(({ point, holders }) => isOnNextLine(point) && holders.includes(other)),
      );
  },
  'two-ghosts': (mate) =>
    mate.winners('pawn').filter((pawn) => isInPalace(mate.loser, pawn) && mate.needs(pawn)).length >= 2,
  smothered: (mate) => mate.escapes.every(({ blocker }) => blocker),
  'facing-generals': (mate) => mate.escapes.some(({ wouldFace, holders }) => wouldFace && holders.length === 0),
} satisfies Record<string, Test>;

export type MateName = keyof typeof TESTS;
export const MATE_NAMES = Object.keys(TESTS) as MateName[];

/** A mate that fits no name is just `mate`. Nothing is given for a game that has not ended in one. */
export function nameOfMate(game: Game): MateName | 'mate' | undefined {
  const { position, plies } = game;
  if (hasLegalMove(position) || faultIn(position)) return undefined;
  const positions = positionsOf(game);
  const blows: Blow[] = [];
  for (let at = plies.length - 1; at >= 0 && blows.length < TELLING_BLOWS; at -= 2)
    blows.push({ ply: plies[at]!, before: positions[at]!, after: positions[at + 1]! });
  const mate = new Picture(position);
  return MATE_NAMES.find((name) => TESTS[name](mate, blows)) ?? 'mate';
}
