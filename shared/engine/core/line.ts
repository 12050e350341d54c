// The line that leads to the position on the board: the game since its last capture, and then the moves being searched.
import { isInCheck } from './attacks';
import { pieceAt, pointOf, shift, standing, unshift } from './board';
import { FEATURE_COUNT, featureOf } from './features';
import { armyOf, BLACK, EMPTY, OFFICERS, ofBothArmies, RED, worthOf } from './pieces';
import { fromOf, NO_MOVE, toOf } from './points';
import { scramble } from './scramble';

export const MAX_PLY = 120;
export const MAX_GAME_PLIES = 1000;
/** Stands for the feature of a move that was passed, or that came before the line. */
export const NO_FEATURE = FEATURE_COUNT;

/** One position of the line, with the move that led to it. */
@unmanaged
export class Frame {
  key!: u64;
  /** Keys of part of the position: each army's officers, and all the other pieces. */
  redOfficersKey!: u32;
  blackOfficersKey!: u32;
  structureKey!: u32;
  /** Red's less Black's. */
  material!: i32;
  isInCheck!: bool;

  move!: i32;
  captured!: i32;
  /** The features that the move took away and added. */
  left!: i32;
  entered!: i32;

  quietPlies!: i32;
  /** How many frames back a position could be this one: none before a capture, a pass or the start of the line. */
  reach!: i32;
  /** The checks since the last capture by the army that has just moved, and by the other. */
  moversChecks!: i32;
  othersChecks!: i32;

  /** Where the net's sums for it are, or 0 until they are needed. */
  sums!: usize;
  estimate!: i32;
  killer!: i32;
  cutoffs!: i32;

  ago(plies: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) - plies * offsetof<Frame>());
  }
}

/** The search looks a few frames beyond either end. */
const SPARE = 4;
const FRAMES = memory.data((MAX_GAME_PLIES + MAX_PLY + 2 * SPARE) * i32(offsetof<Frame>()), 8);

export let top = changetype<Frame>(FRAMES).ago(-SPARE);
export let turn = RED;
/** Plies since the root of the search. */
export let ply = 0;

const KEYS = changetype<StaticArray<u64>>(memory.data(8 * (FEATURE_COUNT + 1), 8));
for (let feature = 0; feature <= FEATURE_COUNT; feature++)
  KEYS[feature] = (u64(scramble(2 * feature + 1)) << 32) | scramble(2 * feature + 2);

function flipTurn(frame: Frame): void {
  frame.key ^= KEYS[NO_FEATURE];
}

function flipKeys(frame: Frame, piece: i32, change: u64): void {
  frame.key ^= change;
  if (!((1 << piece) & ofBothArmies(OFFICERS))) frame.structureKey ^= u32(change);
  else if (armyOf(piece) === RED) frame.redOfficersKey ^= u32(change);
  else frame.blackOfficersKey ^= u32(change);
}

export function signedWorthOf(piece: i32): i32 {
  return armyOf(piece) === RED ? worthOf(piece) : -worthOf(piece);
}

/** Starts a line from the pieces that have been put on the board. */
export function beginLine(army: i32, quietPlies: i32): void {
  top = changetype<Frame>(FRAMES).ago(-SPARE);
  memory.fill(FRAMES, 0, (SPARE + 1) * offsetof<Frame>());
  for (let back = 0; back <= SPARE; back++) top.ago(back).entered = NO_FEATURE;
  turn = army;
  ply = 0;
  top.quietPlies = quietPlies;
  top.isInCheck = isInCheck(army);
  if (army === BLACK) flipTurn(top);
  for (let left = standing; left; left &= left - 1) {
    const piece = i32(ctz(left));
    flipKeys(top, piece, KEYS[featureOf(piece, pointOf(piece))]);
    top.material += signedWorthOf(piece);
  }
}

export function takeAsRoot(): void {
  ply = 0;
}

function pushFrame(move: i32): Frame {
  const before = top;
  const frame = before.ago(-1);
  frame.key = before.key;
  frame.redOfficersKey = before.redOfficersKey;
  frame.blackOfficersKey = before.blackOfficersKey;
  frame.structureKey = before.structureKey;
  frame.material = before.material;
  frame.move = move;
  frame.quietPlies = before.quietPlies + 1;
  frame.reach = before.reach + 1;
  frame.moversChecks = before.othersChecks;
  frame.othersChecks = before.moversChecks;
  frame.sums = 0;
  flipTurn(frame);
  top = frame;
  turn ^= 1;
  ply++;
  return frame;
}

function popFrame(): void {
  top = top.ago(1);
  turn ^= 1;
  ply--;
}

/** The move is legal, and the caller has found out whether it checks. */
export function play(move: i32, isCheck: bool): void {
  const piece = pieceAt(fromOf(move));
  const captured = shift(fromOf(move), toOf(move));
  const frame = pushFrame(move);
  frame.captured = captured;
  frame.left = featureOf(piece, fromOf(move));
  frame.entered = featureOf(piece, toOf(move));
  frame.isInCheck = isCheck;
  frame.moversChecks += i32(isCheck);
  flipKeys(frame, piece, KEYS[frame.left] ^ KEYS[frame.entered]);
  if (captured === EMPTY) return;
  flipKeys(frame, captured, KEYS[featureOf(captured, toOf(move))]);
  frame.material -= signedWorthOf(captured);
  frame.quietPlies = frame.reach = frame.moversChecks = frame.othersChecks = 0;
}

export function takeBack(): void {
  unshift(fromOf(top.move), toOf(top.move), top.captured);
  popFrame();
}

export function pass(): void {
  const frame = pushFrame(NO_MOVE);
  frame.captured = EMPTY;
  frame.entered = NO_FEATURE;
  frame.isInCheck = false;
  frame.reach = 0;
}

export function takeBackPass(): void {
  popFrame();
}
