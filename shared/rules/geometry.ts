import { PIECES, roleOf, sideOf } from './pieces';
import { fileOf, isAcrossRiver, isInPalace, isOnBoard, pointAt, POINTS, rankOf, type Point } from './points';
import { bySide, type Side } from './sides';

/** One step of a piece that does not slide, with the point that blocks it: a horse's leg or an elephant's eye. */
export interface Step {
  readonly to: Point;
  readonly via: Point;
}

export const UNBLOCKABLE = -1;

type Offset = readonly [files: number, ranks: number];

const STRAIGHT: readonly Offset[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const DIAGONAL: readonly Offset[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

function shifted(from: Point, [files, ranks]: Offset): Point | undefined {
  const [file, rank] = [fileOf(from) + files, rankOf(from) + ranks];
  return isOnBoard(file, rank) ? pointAt(file, rank) : undefined;
}

function step(from: Point, offset: Offset, block?: Offset): Step[] {
  const to = shifted(from, offset);
  return to === undefined ? [] : [{ to, via: (block && shifted(from, block)) ?? UNBLOCKABLE }];
}

function ray(from: Point, offset: Offset): Point[] {
  const next = shifted(from, offset);
  return next === undefined ? [] : [next, ...ray(next, offset)];
}

/** For each point, the four lines that leave it, nearest point first. */
export const RAYS: readonly (readonly (readonly Point[])[])[] = POINTS.map((from) =>
  STRAIGHT.map((offset) => ray(from, offset)),
);

const HORSE_STEPS = POINTS.map((from) =>
  DIAGONAL.flatMap(([files, ranks]) => [
    ...step(from, [files * 2, ranks], [files, 0]),
    ...step(from, [files, ranks * 2], [0, ranks]),
  ]),
);

function palaceSteps(side: Side, offsets: readonly Offset[]): Step[][] {
  return POINTS.map((from) => offsets.flatMap((offset) => step(from, offset)).filter(({ to }) => isInPalace(side, to)));
}

function elephantSteps(side: Side, from: Point): Step[] {
  return DIAGONAL.flatMap(([files, ranks]) => step(from, [files * 2, ranks * 2], [files, ranks])).filter(
    ({ to }) => !isAcrossRiver(side, to),
  );
}

function pawnSteps(side: Side, from: Point): Step[] {
  const forward = step(from, [0, side === 'red' ? 1 : -1]);
  return isAcrossRiver(side, from) ? [...forward, ...step(from, [1, 0]), ...step(from, [-1, 0])] : forward;
}

const STEPS_BY_ROLE = bySide((side) => ({
  general: palaceSteps(side, STRAIGHT),
  advisor: palaceSteps(side, DIAGONAL),
  elephant: POINTS.map((from) => elephantSteps(side, from)),
  horse: HORSE_STEPS,
  pawn: POINTS.map((from) => pawnSteps(side, from)),
  chariot: null,
  cannon: null,
}));

/** For each piece and point, its steps on an empty board; `null` for the pieces that slide along `RAYS`. */
export const STEPS: readonly (readonly (readonly Step[])[] | null)[] = PIECES.map(
  (piece) => STEPS_BY_ROLE[sideOf(piece)][roleOf(piece)],
);

/** A step seen from where it lands, which is how attacks on a general are found. */
export interface Approach {
  readonly from: Point;
  readonly via: Point;
}

function approaches(steps: readonly (readonly Step[])[]): Approach[][] {
  const found = POINTS.map((): Approach[] => []);
  for (const from of POINTS) for (const { to, via } of steps[from]!) found[to]!.push({ from, via });
  return found;
}

export const HORSE_APPROACHES = approaches(HORSE_STEPS);
export const PAWN_APPROACHES = bySide((side) => approaches(STEPS_BY_ROLE[side].pawn));

/** The points strictly between two on one line, or `undefined` when they share no line. */
export function pointsBetween(from: Point, to: Point): Point[] | undefined {
  const line = RAYS[from]!.find((points) => points.includes(to));
  return line?.slice(0, line.indexOf(to));
}
