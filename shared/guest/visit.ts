import { withHeartbeat } from '../protocol/heartbeat';
import type { Link } from '../protocol/link';
import { guestPacket, hostPacket } from '../protocol/messages';
import { stamped, type Packet } from '../protocol/packets';
import { elapse } from '../table/progress';
import { isUnderWay, stampOf, type TableView } from '../table/state';
import type { Time } from '../timers';
import { EMPTY_VIEW, receive, send, type Ending, type GuestView } from './view';

export type Connection =
  | { readonly state: 'connecting' | 'connected' | 'reconnecting' }
  | { readonly state: 'ended'; readonly reason: Ending | 'left' };

export interface VisitOptions {
  readonly token: string;
  readonly name: string;
  /** The id of a game that this guest was in, and has come for. */
  readonly seeking?: string | undefined;
  /** Tries once to reach the host again. Without it, a lost link ends the visit. */
  readonly redial?: ((done: (link: Link | undefined) => void) => void) | undefined;
  readonly time: Time;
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
  /** Whether the pending move has gone out over the present link. */
  private isPendingSent = false;
  private cancelRedial: (() => void) | undefined;

  constructor(private readonly options: VisitOptions) {
    this.name = options.name;
  }

  private get over(): boolean {
    return this.connection.state === 'ended';
  }

  /** Takes up a game that this guest was in before it stopped, and goes looking for the host. */
  resume(table: TableView): void {
    this.view = {
      ...EMPTY_VIEW,
      table: { ...table, pause: table.pause ?? 'adjourned', asOf: this.options.time.now() },
    };
    this.report({ state: 'reconnecting' });
    this.redial();
  }

  /** Knocks, and enters once the host has greeted. Until then it may be taking us for a classic peer. */
  knock(wire: Link): void {
    if (this.over) return wire.close();
    const link = withHeartbeat(wire, 'guest', this.options.time.schedule);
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
    this.isPendingSent = false;
    const { table } = this.view;
    const wasInGame = this.connection.state === 'reconnecting' && table !== null && isUnderWay(table);
    const resume = wasInGame ? table.gameId : ((table ? null : this.options.seeking) ?? null);
    link.subscribe(
      (packet) => this.hear(packet),
      (fault) => (fault ? this.end('nonsense') : this.lose()),
    );
    link.send(guestPacket({ kind: 'hello', token: this.options.token, name: this.name, resume }));
  }

  /** Passes on an action. A move made while the link is down waits for it; anything else is dropped. */
  send(packet: Packet): void {
    this.view = send(this.view, packet);
    if (this.connection.state !== 'connected') return;
    if (packet.kind === 'move') this.isPendingSent = true;
    this.link?.send(packet);
  }

  rename(name: string): void {
    if (name === this.name) return;
    this.name = name;
    this.send(guestPacket({ kind: 'rename', name }));
  }

  /** Packets that bring a fresh view up to this one, for a window that has just loaded. */
  recap(): Packet[] {
    const { lastEnded, table } = this.view;
    const known = [lastEnded, table].flatMap((each) => (each ? [elapse(each, this.options.time.now())] : []));
    return known.map((each) => hostPacket({ kind: 'snapshot', table: each }));
  }

  /** Gives up the seat. */
  leave(): void {
    this.send(guestPacket({ kind: 'leave', reason: 'left' }));
    this.end('left');
  }

  /** Goes without giving up the seat. */
  stepAway(): void {
    this.end('left');
  }

  private hear(packet: Packet): void {
    const before = this.view;
    this.view = receive(before, packet, this.options.time.now());
    if (this.view.ending) return this.end(this.view.ending);
    if (packet.kind !== 'message') this.options.onPacket(packet);
    else if (this.view !== before) this.options.onPacket(this.restate(packet, before));
    if (packet.kind !== 'message' || this.view.table === before.table || this.over) return;
    this.report({ state: 'connected' });
    // The snapshot has shown that the move never arrived. Its stamp keeps it from counting twice.
    const { pending, table } = this.view;
    if (pending && !this.isPendingSent && table && table.pause !== 'adjourned')
      this.send(stamped(pending, stampOf(table)));
  }

  /** A message is passed on as it was understood, so that nothing unparsed gets further than here. */
  private restate({ stamp }: Packet, before: GuestView): Packet {
    const { table } = this.view;
    return hostPacket(table && table !== before.table ? { kind: 'snapshot', table } : { kind: 'deselect' }, stamp);
  }

  private lose(): void {
    this.link = undefined;
    if (this.over) return;
    if (!this.options.redial || this.connection.state === 'connecting') return this.end('closed');
    this.report({ state: 'reconnecting' });
    this.cancelRedial = this.options.time.schedule(REDIAL_MS, () => this.redial());
  }

  private redial(): void {
    this.options.redial?.((link) => (link ? this.knock(link) : this.lose()));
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
