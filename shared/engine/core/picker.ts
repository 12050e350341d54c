// Hands out a position's moves, the likeliest first. Each kind is listed only if those before it have not sufficed.
import { pieceAt } from './board';
import { gainsAtLeast } from './exchange';
import { captureMerit, quietMerit } from './history';
import { MAX_PLY, ply, turn } from './line';
import { addCaptures, addQuiets, canMake, ENTRY_BYTES, isCapture, LIST_BYTES } from './moves';
import { worthOf } from './pieces';
import { NO_MOVE, toOf } from './points';

enum Stage {
  Hint,
  ListCaptures,
  GoodCaptures,
  Killer,
  ListQuiets,
  Quiets,
  BadCaptures,
}

/** An entry has its rank above its move, so that entries compare as numbers. */
function setRank(entry: usize, rank: i32): void {
  store<i16>(entry, rank, 2);
}

@unmanaged
export class Picker {
  /** Once this is set, no more quiet moves are given. */
  skipsQuiets!: bool;
  private skipsBadCaptures!: bool;
  private stage!: Stage;
  private hint!: i32;
  private killer!: i32;
  private start!: usize;
  private cursor!: usize;
  private end!: usize;
  /** Captures that lose material are set aside at the start of the list, up to here. */
  private badEnd!: usize;

  /** A position may be searched a second time, `isAside`, while its first picker is still in use. */
  static forAll(hint: i32, killer: i32, isAside: bool): Picker {
    const address = PICKERS + (2 * ply + i32(isAside)) * PICKER_BYTES;
    const picker = changetype<Picker>(address);
    picker.skipsQuiets = picker.skipsBadCaptures = false;
    picker.stage = Stage.Hint;
    picker.hint = hint;
    picker.killer = killer === hint ? NO_MOVE : killer;
    picker.start = picker.cursor = picker.badEnd = address + offsetof<Picker>();
    return picker;
  }

  static forGoodCaptures(hint: i32): Picker {
    const picker = Picker.forAll(isCapture(hint) ? hint : NO_MOVE, NO_MOVE, true);
    picker.skipsQuiets = picker.skipsBadCaptures = true;
    return picker;
  }

  /** Gives `NO_MOVE` at the end. A move may yet leave its general in check. */
  next(): i32 {
    if (this.stage === Stage.Hint) {
      this.stage = Stage.ListCaptures;
      if (canMake(turn, this.hint)) return this.hint;
    }
    if (this.stage === Stage.ListCaptures) this.listCaptures();
    if (this.stage === Stage.GoodCaptures) {
      const capture = this.nextGoodCapture();
      if (capture !== NO_MOVE || this.skipsBadCaptures) return capture;
      this.stage = Stage.Killer;
    }
    if (this.stage === Stage.Killer) {
      this.stage = Stage.ListQuiets;
      if (!this.skipsQuiets && !isCapture(this.killer) && canMake(turn, this.killer)) return this.killer;
    }
    if (this.stage === Stage.ListQuiets) this.listQuiets();
    if (this.stage === Stage.Quiets) {
      while (!this.skipsQuiets && this.cursor < this.end) {
        const move = this.takeBest();
        if (move !== this.hint && move !== this.killer) return move;
      }
      this.stage = Stage.BadCaptures;
      this.cursor = this.start;
    }
    if (this.cursor === this.badEnd) return NO_MOVE;
    this.cursor += ENTRY_BYTES;
    return load<u16>(this.cursor - ENTRY_BYTES);
  }

  private listCaptures(): void {
    this.stage = Stage.GoodCaptures;
    this.end = addCaptures(this.start, turn);
    for (let entry = this.start; entry < this.end; entry += ENTRY_BYTES) {
      const move = load<i32>(entry);
      setRank(entry, 16 * worthOf(pieceAt(toOf(move))) + (captureMerit(move) >> 1));
    }
  }

  private nextGoodCapture(): i32 {
    while (this.cursor < this.end) {
      const move = this.takeBest();
      if (move === this.hint) continue;
      if (gainsAtLeast(move, -50)) return move;
      store<i32>(this.badEnd, move);
      this.badEnd += ENTRY_BYTES;
    }
    return NO_MOVE;
  }

  private listQuiets(): void {
    this.stage = Stage.Quiets;
    if (this.skipsQuiets) return;
    const end = addQuiets(this.cursor, turn);
    for (let entry = this.cursor; entry < end; entry += ENTRY_BYTES) setRank(entry, quietMerit(load<i32>(entry)));
    this.end = end;
  }

  private takeBest(): i32 {
    const first = this.cursor;
    const end = this.end;
    let best = load<i32>(first);
    // The lesser of each two is left behind, which needs no branch.
    for (let entry = first + ENTRY_BYTES; entry < end; entry += ENTRY_BYTES) {
      const other = load<i32>(entry);
      store<i32>(entry, min(best, other));
      best = max(best, other);
    }
    this.cursor = first + ENTRY_BYTES;
    return best & 0xffff;
  }
}

const PICKER_BYTES = i32(offsetof<Picker>() + LIST_BYTES);
const PICKERS = memory.data(2 * (MAX_PLY + 1) * PICKER_BYTES, 4);
