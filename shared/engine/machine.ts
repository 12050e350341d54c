// One running copy of the compiled engine, whose source is in `core/`.
import { EMPTY } from '../rules/board';
import type { Game } from '../rules/game';
import type { Move } from '../rules/position';
import type { Rules } from '../rules/referee';
import { opposite } from '../rules/sides';
import type { Oversight } from './answers';
import { armyOf, decodeMove, encodeMove, encodePiece, encodePoint, VALUES } from './encoding';

interface Core {
  readonly memory: { readonly buffer: ArrayBuffer };
  makeRoomForNet(bytes: number): number;
  resizeTable(kilobytes: number): number;
  forget(): void;
  setRules(forbidsChecking: boolean, forbidsChasing: boolean, quietLimit: number, checkCap: number): void;
  setOversight(perMille: number, seed: number): void;
  clearBoard(): void;
  put(piece: number, point: number): void;
  beginLine(army: number, quietPlies: number): void;
  playInGame(move: number): void;
  ruledScore(): number;
  perft(depth: number): number;
  beginSearch(): void;
  dropRootMove(move: number): void;
  dropLosingRepeats(): void;
  countRootMoves(): number;
  limitNodes(limit: number): void;
  searchRoot(depth: number, first: number, alpha: number, beta: number): number;
  bestLineFrom(ply: number): number;
  countNodes(): number;
  hasStopped(): number;
  makeRoomToSuspend(): number;
  asyncify_start_unwind(room: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(room: number): void;
  asyncify_stop_rewind(): void;
}

/** Asked every few hundred positions. */
export type Pace = () => 'go-on' | 'pause' | 'stop';

/** Work that yields whenever its pace has asked for a pause. */
export type Pausable<Result> = Generator<void, Result, void>;

export interface Window {
  readonly alpha: number;
  readonly beta: number;
}

const MAX_GAME_PLIES = 1000;
const NO_LIMIT = 10_000;

export class Machine {
  private readonly core: Core;
  private pace: Pace = () => 'go-on';
  /** Where the search's stack is kept, from a pause until it has been taken up again. */
  private suspension: number | undefined;

  /** With an empty net, only material counts. */
  constructor(code: WebAssembly.Module, net: Uint8Array, tableKilobytes: number) {
    const imports = { effort: { checkIn: (): boolean => this.checkIn() } };
    this.core = new WebAssembly.Instance(code, imports).exports as unknown as Core;
    new Uint8Array(this.core.memory.buffer).set(net, this.core.makeRoomForNet(net.length));
    if (!this.resizeTable(tableKilobytes)) throw new RangeError('There is no memory for the engine');
  }

  get nodes(): number {
    return this.core.countNodes();
  }

  get hasStopped(): boolean {
    return this.core.hasStopped() !== 0;
  }

  /** Gives whether there was room. */
  resizeTable(kilobytes: number): boolean {
    return this.core.resizeTable(kilobytes) !== 0;
  }

  /** What it has learnt in earlier searches makes later ones quicker, but also different. */
  forget(): void {
    this.core.forget();
  }

  /** The game's positions must be possible ones. With no rules, any repetition is taken for a draw. */
  setGame({ plies, position }: Game, rules: Rules | null): void {
    const { core } = this;
    core.setRules(rules !== null, rules?.repetition === 'wxf', rules?.quietLimit ?? NO_LIMIT, rules?.checkCap ?? 0);
    // The capture itself is played too, since the moves after it are weighed as replies to it.
    const recent = plies.slice(-Math.min(position.quietPlies + 1, MAX_GAME_PLIES));
    const board = position.board.slice();
    for (const { from, to, piece, captured = EMPTY } of [...recent].reverse())
      [board[from], board[to]] = [piece, captured];
    core.clearBoard();
    board.forEach((piece, point) => piece !== EMPTY && core.put(encodePiece(piece), encodePoint(point)));
    const turn = recent.length % 2 === 0 ? position.turn : opposite(position.turn);
    core.beginLine(armyOf(turn), Math.max(0, position.quietPlies - recent.length));
    for (const move of recent) core.playInGame(encodeMove(move));
  }

  /** The value of a game that a repetition, the move count or a lack of attackers has ended. */
  ruledValue(): number | undefined {
    const value = this.core.ruledScore();
    return value === VALUES.none ? undefined : value;
  }

  perft(depth: number): number {
    return this.core.perft(depth);
  }

  /** Gives how many moves there are to choose from. One is left even if all are banned. */
  beginSearch(banned: readonly Move[], oversight: Oversight | undefined): number {
    this.core.setOversight(Math.round(1000 * (oversight?.rate ?? 0)), oversight?.seed ?? 0);
    this.core.beginSearch();
    for (const move of banned) this.core.dropRootMove(encodeMove(move));
    this.core.dropLosingRepeats();
    return this.core.countRootMoves();
  }

  limitNodes(limit: number): void {
    this.core.limitNodes(limit);
  }

  /** The value of the best move but for those that head the `rank` better lines. */
  *search(depth: number, rank: number, { alpha, beta }: Window, pace: Pace): Pausable<number> {
    this.pace = pace;
    for (;;) {
      const value = this.core.searchRoot(depth, rank, alpha, beta);
      if (this.suspension === undefined) return value;
      this.core.asyncify_stop_unwind();
      yield;
      this.core.asyncify_start_rewind(this.suspension);
    }
  }

  /** Empty unless the last search found a move above its window's floor. */
  bestLine(): Move[] {
    const codes = new Uint16Array(this.core.memory.buffer, this.core.bestLineFrom(0));
    return Array.from(codes.subarray(0, codes.indexOf(0)), decodeMove);
  }

  /** A worker hears nothing while it computes, so the search is unwound for a pause, and then wound up to here again. */
  private checkIn(): boolean {
    if (this.suspension !== undefined) {
      this.core.asyncify_stop_rewind();
      this.suspension = undefined;
      return this.pace() === 'stop';
    }
    const pace = this.pace();
    if (pace === 'pause') this.core.asyncify_start_unwind((this.suspension = this.core.makeRoomToSuspend()));
    return pace === 'stop';
  }
}
