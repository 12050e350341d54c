// Proves and disproves short mates by trying every move, which the engine's search does not. Stalemate counts as mate.
import { EMPTY, type Board } from '../../rules/board';
import { hashOf } from '../../rules/hash';
import {
  addReach,
  CAN_EXPOSE,
  generateMoves,
  IS_HORSE,
  isAttacked,
  MAX_MOVES,
  type PackedMove,
} from '../../rules/movegen';
import { piecesOf } from '../../rules/pieces';
import { generalPoint, type Move, type Position } from '../../rules/position';
import { bySide, opposite, type Side } from '../../rules/sides';

/** With `checks`, only mates in which every move checks are found, but far longer ones. */
export type Reach = 'all' | 'checks';

const NONE = -1;
const UNBLOCKABLE = bySide((side) => [...piecesOf(side, 'pawn'), ...piecesOf(side, 'chariot')]);

/** For one attacker. It remembers what it has disproved, so further questions about the same position are quick. */
export class Prover {
  private board: Board = [];
  private readonly defender: Side;
  private readonly lists: Int16Array[] = [];
  /** By how many moves are left: the defence that last held. */
  private readonly killers: PackedMove[] = [];
  /** The most moves that a position is known to have no mate in. */
  private readonly disproved = { all: new Map<number, number>(), checks: new Map<number, number>() };

  constructor(
    private readonly attacker: Side,
    /** After so many positions it finds no more mates, and `hasGivenUp`. */
    private patience = Infinity,
  ) {
    this.defender = opposite(attacker);
  }

  get hasGivenUp(): boolean {
    return this.patience < 0;
  }

  /** A move that mates within so many, with the attacker to move. */
  keyMove({ board }: Position, moves: number, reach: Reach = 'all'): Move | undefined {
    this.board = board.slice();
    const key = moves > 0 ? this.attack(moves, reach) : NONE;
    return key === NONE ? undefined : { from: key >> 7, to: key & 127 };
  }

  /** How many moves the shortest mate takes, if there is one within `most`. */
  shortest(position: Position, most: number, reach: Reach = 'all'): number | undefined {
    for (let moves = 1; moves <= most; moves++) if (this.keyMove(position, moves, reach)) return moves;
    return undefined;
  }

  /** Whether the defender, who is to move, is mated already or within so many more moves. */
  isLost({ board }: Position, moves: number, reach: Reach = 'all'): boolean {
    this.board = board.slice();
    return !this.holds(moves, reach);
  }

  private attack(left: number, reach: Reach): PackedMove {
    const { board, attacker, defender } = this;
    const hash = hashOf({ board, turn: attacker, quietPlies: 0, round: 1 });
    if ((this.disproved[reach].get(hash) ?? 0) >= left || this.patience-- < 0) return NONE;
    // Most mates are by checks alone, and looking for those first costs next to nothing.
    const byChecks = reach === 'all' && left > 1 ? this.attack(left, 'checks') : NONE;
    if (byChecks !== NONE) return byChecks;

    const list = this.listFor(2 * left);
    const count = generateMoves(board, attacker, list);
    const needsCheck = reach === 'checks' || (left === 1 && this.isSafeFromStalemate());
    const tried = needsCheck ? this.bringChecksForward(list, count, defender) : count;
    for (let index = 0; index < tried; index++) {
      const move = list[index]!;
      const captured = this.make(move);
      const mates = !this.holds(left - 1, reach);
      this.unmake(move, captured);
      if (mates) return move;
    }
    this.disproved[reach].set(hash, left);
    return NONE;
  }

  private holds(left: number, reach: Reach): boolean {
    const list = this.listFor(2 * left + 1);
    if (left === 0) return generateMoves(this.board, this.defender, list, 1) > 0;
    const count = generateMoves(this.board, this.defender, list);
    // A check leaves the attacker few moves, and so is the quickest defence to prove.
    const checks = left > 1 ? this.bringChecksForward(list, count, this.attacker) : 0;
    const killerAt = list.subarray(0, count).indexOf(this.killers[left] ?? NONE, checks);
    if (killerAt > checks) [list[checks], list[killerAt]] = [list[killerAt]!, list[checks]!];

    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      const captured = this.make(move);
      const isEnough = this.attack(left, reach) === NONE;
      this.unmake(move, captured);
      if (!isEnough) continue;
      if (index >= checks) this.killers[left] = move;
      return true;
    }
    return false;
  }

  /** Two pawns or chariots that can step clear of their general's lines: neither can be pinned or blocked, and only one taken. */
  private isSafeFromStalemate(): boolean {
    const { board, defender } = this;
    const [near, steps] = [CAN_EXPOSE[generalPoint(board, defender)]!, this.listFor(0)];
    let free = 0;
    for (const piece of UNBLOCKABLE[defender]) {
      const from = board.indexOf(piece);
      const count = from < 0 || near[from] ? 0 : addReach(board, from, steps, 0);
      // The first move that is listed is a single step.
      if (count > 0 && !near[steps[0]! & 127] && ++free === 2) return true;
    }
    return false;
  }

  /** Gives how many of the moves check `side`. */
  private bringChecksForward(list: Int16Array, count: number, side: Side): number {
    const general = generalPoint(this.board, side);
    const near = CAN_EXPOSE[general]!;
    let checks = 0;
    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      if (!near[move >> 7] && !near[move & 127] && !IS_HORSE[this.board[move >> 7]!]) continue;
      const captured = this.make(move);
      if (isAttacked(this.board, general, side)) {
        list[index] = list[checks]!;
        list[checks++] = move;
      }
      this.unmake(move, captured);
    }
    return checks;
  }

  private listFor(level: number): Int16Array {
    return (this.lists[level] ??= new Int16Array(MAX_MOVES));
  }

  private make(move: PackedMove): number {
    const captured = this.board[move & 127]!;
    this.board[move & 127] = this.board[move >> 7]!;
    this.board[move >> 7] = EMPTY;
    return captured;
  }

  private unmake(move: PackedMove, captured: number): void {
    this.board[move >> 7] = this.board[move & 127]!;
    this.board[move & 127] = captured;
  }
}
