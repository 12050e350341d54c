import { EMPTY_VIEW, receive, type GuestView } from '../../shared/guest/view';
import type { Packet, Stamp } from '../../shared/protocol/packets';
import { START_FEN } from '../../shared/rules/fen';
import { act, type Action } from '../../shared/table/act';
import { sit } from '../../shared/table/seating';
import { stampOf } from '../../shared/table/state';
import type { Step } from '../../shared/table/step';
import { openTable, type Table } from '../../shared/table/table';
import { moveOf, positionOf } from './xiangqi';

/** A table with two guests and their views, and no socket or timer. `first` begins as Red. */
export class Sitting {
  table: Table;
  readonly views: Record<string, GuestView> = {};
  readonly heard: Record<string, Packet[]> = {};

  constructor(fen = START_FEN) {
    this.table = openTable(1, 'key', { start: positionOf(fen), unattended: false });
    for (const token of ['first', 'second']) this.take(sit(this.table, { token, name: '', manner: 'guest' }));
  }

  take({ table, told }: Step) {
    this.table = table;
    for (const { to, packet } of told) {
      this.views[to] = receive(this.views[to] ?? EMPTY_VIEW, packet);
      (this.heard[to] ??= []).push(packet);
    }
  }

  /** Gives the table's answer: `ack`, a refusal's code, or nothing. */
  act(token: string, action: Action, stamp: Stamp = stampOf(this.table)) {
    const step = act(this.table, token, action, stamp);
    this.take(step);
    const answer = step.told.findLast(({ to }) => to === token)?.packet;
    return answer?.kind === 'refusal' ? answer.code : answer?.kind;
  }

  move(iccs: string): Action {
    const { from, to } = moveOf(iccs);
    return { kind: 'move', piece: this.table.game.position.board[from], to };
  }

  play(...moves: string[]) {
    for (const iccs of moves) {
      const answer = this.act(this.table.seats[this.table.game.position.turn]!.token, this.move(iccs));
      if (answer !== 'ack') throw new Error(`${iccs}: ${answer}`);
    }
    return this;
  }
}
