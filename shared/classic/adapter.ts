import type { Hall } from '../hall/hall';
import { linkPair, type Link } from '../protocol/link';
import { guestPacket } from '../protocol/messages';
import type { Packet } from '../protocol/packets';
import type { WireLink } from '../protocol/wire-link';
import type { DepartureReason } from '../rooms/game/state';
import type { Schedule } from '../timers';
import { admissionOf, type Dialect } from './dialects';
import { classicHello, fromHall, fromPeer, newClassicPeer, owesFirstMove, type ClassicPeer, type Relay } from './peer';

export interface AdapterOptions {
  readonly dialect: Dialect;
  readonly newToken: () => string;
  /** Drops a Red that makes no first move in this time, since a silent connection may be nobody at all. */
  readonly firstMove?: { readonly limitMs: number; readonly schedule: Schedule } | undefined;
  /** The peer has turned out to speak the extension. It has left its seat, and the wire is the caller's again. */
  readonly onExtension: (hostVersion?: number) => void;
  readonly onHeard?: () => void;
  readonly onClosed?: (reason: DepartureReason) => void;
}

/** Seats a peer that speaks only the five packets, as if it were any other guest. */
export class ClassicAdapter {
  private peer: ClassicPeer;
  private hall: Link | undefined;
  private cancelFirstMoveTimer: (() => void) | undefined;
  private gone = false;

  constructor(
    private readonly wire: WireLink,
    private readonly options: AdapterOptions,
  ) {
    this.peer = newClassicPeer(options.dialect);
    wire.subscribe(
      (packet) => this.hear(packet),
      (fault) => this.close(fault ? 'bad-packet' : 'left'),
    );
  }

  enter(hall: Hall, address?: string): void {
    if (this.gone) return;
    const [near, far] = linkPair();
    this.hall = near;
    near.subscribe(
      (packet) => this.carryOut(fromHall(this.peer, packet)),
      () => this.close('removed'),
    );
    hall.admit(far, admissionOf(this.options.dialect, address));
    near.send(classicHello(this.options.newToken()));
  }

  hear(packet: Packet): void {
    this.options.onHeard?.();
    if (packet.kind !== 'knock' && packet.kind !== 'greeting') return this.carryOut(fromPeer(this.peer, packet));
    this.leave('left');
    this.options.onExtension(packet.kind === 'greeting' ? packet.version : undefined);
  }

  private carryOut({ peer, toPeer = [], toHall = [], close }: Relay): void {
    const tableHasFilled = this.peer.side === null && peer.side !== null;
    if (tableHasFilled && peer.dialect !== 'classic-host') this.wire.ignoreArrived();
    this.peer = peer;
    this.timeFirstMove();
    for (const packet of toPeer) this.wire.send(packet);
    for (const packet of toHall) this.hall?.send(packet);
    if (close) this.close(close);
  }

  private timeFirstMove(): void {
    const { firstMove } = this.options;
    if (firstMove && !this.gone && owesFirstMove(this.peer)) {
      this.cancelFirstMoveTimer ??= firstMove.schedule(firstMove.limitMs, () => this.close('no-first-move'));
    } else {
      this.cancelFirstMoveTimer?.();
      this.cancelFirstMoveTimer = undefined;
    }
  }

  private leave(reason: DepartureReason): void {
    this.gone = true;
    this.timeFirstMove();
    this.hall?.send(guestPacket({ kind: 'leave', reason }));
    this.hall?.close();
  }

  private close(reason: DepartureReason): void {
    if (this.gone) return;
    this.leave(reason);
    this.wire.close();
    this.options.onClosed?.(reason);
  }
}
