import type { Applicant } from '../protocol/applicants';
import type { Link } from '../protocol/link';
import { hostPacket, type Farewell, type Hello } from '../protocol/messages';
import type { ChatRule } from '../rooms/game/chat-lines';
import type { Needs, Role, Token } from '../rooms/game/table';
import type { Terms } from '../rooms/game/terms';
import type { Side } from '../rules/sides';

export interface Admission {
  readonly role: Role;
  readonly needs?: Needs | undefined;
  /** It can be shown its own game and nothing else, and asked nothing: so it has no join code, and cannot watch. */
  readonly isSeatOnly?: boolean;
  /** Its reason for leaving is believed. Any other guest has chosen to go, whatever it says. */
  readonly givesReasons?: boolean;
  /** Where it has come from, if over the network. Only such a guest can be kept out. */
  readonly address?: string | undefined;
  /** Opens a table for this guest, on these sides. Otherwise it takes a seat that is free, or watches. */
  readonly opens?: { readonly terms: Terms; readonly sides: readonly Side[]; readonly chatRule?: ChatRule } | undefined;
}

export interface Guest extends Admission {
  readonly id: number;
  readonly link: Link;
  readonly cancelHelloTimer: () => void;
  /** Set once it has a place at a table. */
  token?: Token;
  /** While it is too soon for another change of name: the latest one asked for. */
  nextName?: { name?: string } | undefined;
}

interface Application {
  readonly guest: Guest;
  readonly hello: Hello;
  readonly reason: Applicant['reason'];
}

const MAX_APPLICANTS = 8;

/** Everyone who has a link to a hall: those yet to say hello, those waiting for the host's word, and those at a table. */
export class Guests {
  private readonly linked = new Set<Guest>();
  private readonly placed = new Map<Token, Guest>();
  private readonly applications = new Map<number, Application>();
  private owner: Guest | undefined;

  constructor(private readonly onRelease: (token: Token) => void) {}

  all(): Guest[] {
    return [...this.linked];
  }

  has(guest: Guest): boolean {
    return this.linked.has(guest);
  }

  holding(token: Token): Guest | undefined {
    return this.placed.get(token);
  }

  application(id: number): Application | undefined {
    return this.applications.get(id);
  }

  add(guest: Guest): void {
    this.linked.add(guest);
  }

  place(guest: Guest, token: Token): void {
    const earlier = this.placed.get(token);
    if (earlier) this.showOut(earlier, 'replaced');
    this.stopWaiting(guest);
    guest.token = token;
    this.placed.set(token, guest);
    if (guest.role === 'owner') this.owner = guest;
  }

  /** Keeps a guest at the door, and asks the host about it. A hall with no host has nobody to ask. */
  apply(application: Application): void {
    const { guest } = application;
    if (!this.owner) return this.showOut(guest, 'turned-away');
    const isRepeat = [...this.applications.values()].some((earlier) => earlier.guest.address === guest.address);
    if (isRepeat || this.applications.size >= MAX_APPLICANTS) return this.showOut(guest, 'full');
    guest.cancelHelloTimer();
    this.applications.set(guest.id, application);
    guest.link.send(hostPacket({ kind: 'wait' }));
    this.listApplicants();
  }

  showOut(guest: Guest, reason: Farewell): void {
    guest.link.send(
      hostPacket({ kind: 'farewell', ...(reason === 'shelved' ? { reason: 'gone', isShelved: true } : { reason }) }),
    );
    this.release(guest);
  }

  release(guest: Guest): void {
    this.stopWaiting(guest);
    guest.link.close();
    this.linked.delete(guest);
    this.vacate(guest);
  }

  /** It keeps its link, and speaks for no seat. */
  unplace(guest: Guest): void {
    this.vacate(guest);
    delete guest.token;
  }

  private vacate({ token }: Guest): void {
    if (!token) return;
    this.placed.delete(token);
    this.onRelease(token);
  }

  private stopWaiting(guest: Guest): void {
    guest.cancelHelloTimer();
    if (this.applications.delete(guest.id)) this.listApplicants();
  }

  private listApplicants(): void {
    const applicants = [...this.applications.values()].map(({ guest: { id, address = '' }, hello, reason }) => ({
      id,
      name: hello.name,
      address,
      reason,
    }));
    this.owner?.link.send(hostPacket({ kind: 'applicants', applicants }));
  }
}
