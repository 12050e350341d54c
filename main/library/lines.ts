// A game's moves at two bytes each, and the search for a position in them. Playing them through is about as fast as
// reading a hash of every position would be, at a fifth of the size.
import { walk, type Branch, type GameRecord } from '../../shared/records/record';
import { EMPTY, piecesOn } from '../../shared/rules/board';
import { mirrorPoint, mirrorPosition } from '../../shared/rules/mirror';
import { PIECES, roleOf, ROLES, sideOf } from '../../shared/rules/pieces';
import { play, START, type Move, type Position } from '../../shared/rules/position';

/** Like pieces are interchangeable, and an empty point is 0. */
const KINDS = PIECES.map((piece) => 1 + ROLES.indexOf(roleOf(piece)) + (sideOf(piece) === 'red' ? 0 : ROLES.length));
const USUAL_START = 0xffff;
/** The points, rounded up so that boards can be compared four at a time. */
const BOARD_BYTES = 92;
const KIND_BYTES = 16;
const KEYS = Int32Array.from({ length: (2 * ROLES.length + 1) << 7 }, (_, placed) =>
  placed >> 7 === 0 ? 0 : Math.random() * 2 ** 32,
);

export const packMove = ({ from, to }: Move): number => (from << 7) | to;
export const unpackMove = (move: number): Move => ({ from: move >> 7, to: move & 127 });

export const mirrorMove = (move: number): number => (mirrorPoint(move >> 7) << 7) | mirrorPoint(move & 127);

function placedOn({ board }: Position): number[] {
  return piecesOn(board).map(({ piece, point }) => (KINDS[piece]! << 7) | point);
}

const USUAL_PLACED = placedOn(START);

/**
 * The main line, then each variation. A line is its number of moves; how many pieces are left at its end; twice the number
 * at its start, plus 1 if Black is to move; those pieces; and the moves.
 */
export function packLines({ start, root }: Pick<GameRecord, 'start' | 'root'>): Uint16Array {
  const words: number[] = [];
  let hasVariations = false;
  function addLine(position: Position, first: Branch): void {
    const [at, placed] = [words.length, placedOn(position)];
    const isUsual = position.turn === 'red' && placed.join() === USUAL_PLACED.join();
    if (isUsual) words.push(0, placed.length, USUAL_START);
    else words.push(0, placed.length, 2 * placed.length + Number(position.turn === 'black'), ...placed);
    const board = position.board.slice();
    for (let branch = first; branch.children[0]; branch = branch.children[0]) {
      hasVariations ||= branch.children.length > 1;
      words.push(packMove(branch.children[0]));
      words[at]!++;
      const { from, to } = branch.children[0];
      if (board[to] !== EMPTY) words[at + 1]!--;
      board[to] = board[from]!;
      board[from] = EMPTY;
    }
  }
  addLine(start, root);
  if (hasVariations)
    walk(root, { position: start, branch: root }, (node, before) => {
      const position = play(before.position, node);
      if (node !== before.branch.children[0]) addLine(position, node);
      return { position, branch: node };
    });
  return Uint16Array.from(words);
}

class Grid {
  private readonly quads = new Int32Array((BOARD_BYTES + KIND_BYTES) / 4);
  readonly points = new Uint8Array(this.quads.buffer, 0, BOARD_BYTES);
  /** How many there are of each kind. */
  readonly counts = new Uint8Array(this.quads.buffer, BOARD_BYTES);
  hash = 0;

  set(placed: ArrayLike<number>, from = 0, to = placed.length): this {
    this.quads.fill(0);
    this.hash = 0;
    for (let at = from; at < to; at++) {
      this.points[placed[at]! & 127] = placed[at]! >> 7;
      this.counts[placed[at]! >> 7]!++;
      this.hash ^= KEYS[placed[at]!]!;
    }
    return this;
  }

  copy({ quads, hash }: Grid): void {
    for (let at = 0; at < quads.length; at++) this.quads[at] = quads[at]!;
    this.hash = hash;
  }

  equals({ quads }: Grid): boolean {
    for (let at = 0; at < quads.length; at++) if (this.quads[at] !== quads[at]) return false;
    return true;
  }
}

const USUAL_GRID = new Grid().set(USUAL_PLACED);

export type Sighting = 'as-given' | 'mirrored';

export class PositionFinder {
  /** What the main line of the game last looked in plays there, as on the board that was given. */
  moves: number[] = [];
  readonly isSymmetric: boolean;
  private readonly grid = new Grid();
  private readonly sought: Grid;
  private readonly image: Grid;
  private readonly pieces: number;
  private readonly turn: number;

  constructor(position: Position, withMirror: boolean) {
    this.sought = new Grid().set(placedOn(position));
    const image = new Grid().set(placedOn(mirrorPosition(position)));
    this.isSymmetric = image.equals(this.sought);
    this.image = withMirror ? image : this.sought;
    this.pieces = placedOn(position).length;
    this.turn = Number(position.turn === 'black');
  }

  /** Looks in one game, which lies between `from` and `to`. */
  lookIn(lines: Uint16Array, from: number, to: number): Sighting | undefined {
    const { grid, sought, image, pieces } = this;
    const { points, counts } = grid;
    const { hash: soughtHash, counts: needed } = sought;
    const imageHash = image.hash;
    let sighting: Sighting | undefined;
    if (this.moves.length > 0) this.moves = [];
    for (let line = from, end = 0; line < to; line = end) {
      const setup = lines[line + 2]!;
      const isUsual = setup === USUAL_START;
      const first = line + 3 + (isUsual ? 0 : setup >> 1);
      const turn = isUsual ? 0 : setup & 1;
      end = first + lines[line]!;
      if (lines[line + 1]! > pieces) continue;
      if (isUsual) grid.copy(USUAL_GRID);
      else grid.set(lines, line + 3, first);
      let { hash } = grid;
      for (let at = first; ; at++) {
        if ((hash === soughtHash || hash === imageHash) && ((turn + at - first) & 1) === this.turn) {
          const isAsGiven = grid.equals(sought);
          if (isAsGiven || grid.equals(image)) {
            sighting = isAsGiven ? 'as-given' : (sighting ?? 'mirrored');
            if (line === from && at < end) this.moves.push(isAsGiven ? lines[at]! : mirrorMove(lines[at]!));
          }
        }
        if (at === end) break;
        const origin = lines[at]! >> 7;
        const target = lines[at]! & 127;
        const mover = points[origin]!;
        const taken = points[target]!;
        hash ^= KEYS[(mover << 7) | origin]! ^ KEYS[(mover << 7) | target]! ^ KEYS[(taken << 7) | target]!;
        points[origin] = 0;
        points[target] = mover;
        // Pieces never come back, so the rest of a line that has too few of a kind is passed over.
        if (taken !== 0 && --counts[taken]! < needed[taken]!) break;
      }
    }
    return sighting;
  }
}
