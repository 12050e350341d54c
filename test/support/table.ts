import { EMPTY_VIEW, receive, type GuestView } from '../../shared/guest/view';
import { tell } from '../../shared/hall/table-news';
import type { Packet } from '../../shared/protocol/packets';
import { comeBack, disconnect } from '../../shared/rooms/game/absence';
import { act, type Action } from '../../shared/rooms/game/act';
import { readClock } from '../../shared/rooms/game/clock';
import type { Answer } from '../../shared/rooms/game/offers';
import { friendlyPolicy, type PlayersOffer, type Policy } from '../../shared/rooms/game/policy';
import { elapse } from '../../shared/rooms/game/progress';
import { sit } from '../../shared/rooms/game/seating';
import { stampOf, type Stamp, type TableState } from '../../shared/rooms/game/state';
import type { Step } from '../../shared/rooms/game/step';
import { openTable, playersAt, type Player, type Table } from '../../shared/rooms/game/table';
import { DEFAULT_TERMS, type Terms, type TimeControl } from '../../shared/rooms/game/terms';
import { advance } from '../../shared/rooms/game/time';
import { SIDES } from '../../shared/rules/sides';
import { moveOf } from './xiangqi';

/** Times in seconds; the second player has the same unless given their own. */
export function timed(kind: TimeControl['kind'], main: number, extra: number, secondMain = main): Partial<Terms> {
  const time = (seconds: number) => ({ mainMs: seconds * 1000, extraMs: extra * 1000 });
  return { timeControl: { kind, byChair: [time(main), time(secondMain)] } };
}

export const TWO_GUESTS: Player[] = ['first', 'second'].map((token) => ({ token, name: '', role: 'guest' }));

export interface Arrangement {
  readonly policy?: Policy;
  /** One alone takes both seats. */
  readonly players?: readonly Player[];
}

/** `ack`, a refusal's code, or nothing. */
export function answerIn({ events }: Step) {
  const last = events.at(-1);
  return last?.kind === 'judged' ? (last.refusal ?? 'ack') : undefined;
}

/** A table with two guests and their views, on a clock that moves only when told to. `first` begins as Red. */
export class Sitting {
  table: Table;
  now = 0;
  readonly views: Record<string, GuestView> = {};
  readonly heard: Record<string, Packet[]> = {};

  constructor(terms: Partial<Terms> = {}, { policy, players = TWO_GUESTS }: Arrangement = {}) {
    const whole = { ...DEFAULT_TERMS, ...terms };
    const chosen = { terms: whole, policy: policy ?? friendlyPolicy(whole) };
    this.table = openTable(1, { key: 'key', chosen, unattended: false }, 0);
    for (const player of players) this.take(sit(this.table, player, players.length === 1 ? SIDES : undefined));
  }

  take({ table, events }: Step) {
    this.table = table;
    const hear = (token: string, packet: Packet) => {
      this.views[token] = receive(this.views[token] ?? EMPTY_VIEW, packet, this.now);
      (this.heard[token] ??= []).push(packet);
    };
    const isAway = (token: string) => playersAt(table).some((seat) => seat.token === token && seat.absentMs !== null);
    tell(events, (token) => (isAway(token) ? undefined : { send: (packet) => hear(token, packet) }));
    return this;
  }

  wait(seconds: number) {
    return this.take(advance(this.table, (this.now += seconds * 1000)));
  }

  disconnect(token: string) {
    return this.take(disconnect(this.table, token));
  }

  /** The guest comes back knowing nothing, as after a reload. */
  reconnect(token: string) {
    this.views[token] = EMPTY_VIEW;
    return this.take(comeBack(this.table, token, ''));
  }

  act(token: string, action: Action, stamp: Stamp = stampOf(this.table)) {
    const step = act(this.table, token, action, stamp);
    this.take(step);
    return answerIn(step);
  }

  offer(token: string, offer: PlayersOffer) {
    return this.act(token, { kind: 'offer', offer });
  }

  answer(token: string, answer: Answer, id = this.table.offer!.id) {
    return this.act(token, { kind: 'answer', id, answer });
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

  /** Red's and Black's seconds until the flag. It fails unless every screen that is there shows the same. */
  get secondsLeft() {
    const read = (table: TableState) => {
      const { clock, game } = elapse(table, this.now);
      return SIDES.map((side) => readClock(clock!, side, game.position.turn).leftMs / 1000);
    };
    for (const seat of Object.values(this.table.seats)) {
      const shown = seat?.absentMs === null && read(this.views[seat.token].table!);
      if (shown && String(shown) !== String(read(this.table))) throw new Error(`${seat.token} sees ${String(shown)}`);
    }
    return read(this.table);
  }
}
