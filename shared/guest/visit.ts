import type { Link } from '../protocol/link';
import { guestPacket, hostPacket } from '../protocol/messages';
import type { Packet } from '../protocol/packets';
import { isUnderWay } from '../table/state';
import type { Schedule } from '../timers';
import { EMPTY_VIEW, receive, send, type Ending, type GuestView } from './view';

export type Connection =
  | { readonly state: 'connecting' | 'connected' | 'reconnecting' }
  | { readonly state: 'ended'; readonly reason: Ending | 'left' };

export interface VisitOptions {
  readonly token: string;
  readonly name: string;
  /** Tries once to reach the host again. Without it, a lost link ends the visit. */
  readonly redial?: (() => Promise<Link | undefined>) | undefined;
  readonly schedule: Schedule;
  readonly onPacket: (packet: Packet) => void;
  readonly onConnection: (connection: Connection) => void;
}

const REDIAL_MS = 1000;

/** One guest's stay with one host, across however many links it takes. It holds the seat's token. */
export class Visit {
  view: GuestView = EMPTY_VIEW;
  connection: Connection = { state: 'connecting' };
  private link: Link | undefined;
  private name: string;
  private cancelRedial: (() => void) | undefined;

  constructor(private readonly options: VisitOptions) {
    this.name = options.name;
  }

  private get over(): boolean {
    return this.connection.state === 'ended';
  }

  /** Knocks, and enters once the host has greeted. Until then it may be taking us for a classic peer. */
  knock(link: Link): void {
    if (this.over) return link.close();
    this.link = link;
    link.send({ kind: 'knock' });
    link.subscribe(
      ({ kind }) => kind === 'greeting' && this.enter(link),
      () => this.lose(),
    );
  }

  /** Asks for a seat over a link that is known to lead to a hall, in place of any other. */
  enter(link: Link): void {
    if (link !== this.link) this.link?.close();
    this.link = link;
    const resume = this.connection.state === 'reconnecting' && this.view.table !== null && isUnderWay(this.view.table);
    link.subscribe(
      (packet) => this.hear(packet),
      (fault) => (fault ? this.end('nonsense') : this.lose()),
    );
    link.send(guestPacket({ kind: 'hello', token: this.options.token, name: this.name, resume }));
  }

  /** Passes on an action. A move made while the link is down waits for it; anything else is dropped. */
  send(packet: Packet): void {
    this.view = send(this.view, packet);
    if (this.connection.state === 'connected') this.link?.send(packet);
  }

  rename(name: string): void {
    if (name === this.name) return;
    this.name = name;
    this.send(guestPacket({ kind: 'rename', name }));
  }

  /** Packets that bring a fresh view up to this one, for a window that has just loaded. */
  recap(): Packet[] {
    const { lastEnded, table } = this.view;
    return [lastEnded, table].flatMap((known) => (known ? [hostPacket({ kind: 'snapshot', table: known })] : []));
  }

  /** Gives up the seat. */
  leave(): void {
    this.send(guestPacket({ kind: 'leave', reason: 'left' }));
    this.end('left');
  }

  private hear(packet: Packet): void {
    const before = this.view;
    this.view = receive(before, packet);
    if (this.view.ending) return this.end(this.view.ending);
    this.options.onPacket(packet);
    if (this.connection.state === 'connected' || this.view.table === before.table) return;
    this.report({ state: 'connected' });
    // The snapshot has shown that the move never arrived. Its stamp keeps it from counting twice.
    if (this.view.pending) this.link?.send(this.view.pending);
  }

  private lose(): void {
    const { redial, schedule } = this.options;
    this.link = undefined;
    if (!redial || this.connection.state === 'connecting') return this.end('closed');
    this.report({ state: 'reconnecting' });
    this.cancelRedial = schedule(REDIAL_MS, () => {
      void redial().then((link) => (link ? this.knock(link) : this.over || this.lose()));
    });
  }

  private end(reason: Ending | 'left'): void {
    this.cancelRedial?.();
    this.link?.close();
    this.link = undefined;
    this.report({ state: 'ended', reason });
  }

  private report(connection: Connection): void {
    if (connection.state === this.connection.state) return;
    this.connection = connection;
    this.options.onConnection(connection);
  }
}
