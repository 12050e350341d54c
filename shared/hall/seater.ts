import type { ClubRequest } from '../protocol/club';
import type { Hello } from '../protocol/messages';
import type { Refusal } from '../protocol/packets';
import type { DepartureReason } from '../rooms/game/state';
import type { Step } from '../rooms/game/step';
import type { Table, Token } from '../rooms/game/table';
import type { Guest, Guests } from './guests';
import type { Tables } from './tables';

/** What a hall lends to whoever seats its guests. Tables may be changed only within one of its jobs. */
export interface HallAccess {
  readonly tables: Tables;
  readonly guests: Guests;
  /** When the present job began. */
  now(): number;
  enqueue(job: () => void): void;
  /** Runs a job after so long. Returns how to call it off. */
  later(delayMs: number, job: () => void): () => void;
  change(table: Table | undefined, action: (table: Table) => Step): void;
  /** Its game is kept for later if it could go on, unless it is `finished` with. */
  closeTable(id: number, fate?: 'finished'): void;
  /** Shows a guest out, so that it needs the host's word to come back. */
  remove(guest: Guest): void;
}

/** Decides where a hall's guests go. */
export interface Seater {
  /** One that is known needs no code, and one whose game is gone is not let in, unless it `wasTold` how that ended. */
  recognise(hello: Hello, wasTold: boolean): 'known' | 'stranger' | 'gone';
  /** Whether this token has something to come back to when the hall opens again. */
  expects(token: Token): boolean;
  hasSeatToGive(): boolean;
  welcome(guest: Guest, hello: Hello): void;
  hear(guest: Guest, token: Token, request: ClubRequest): Refusal | undefined;
  rename(token: Token, name: string): void;
  /** With no reason, the link has closed without a word. */
  depart(token: Token, reason?: DepartureReason): void;
  /** A guest cannot follow the game at its table. Its seat is freed if that costs nobody a game, and its link stays open. */
  excuse(guest: Guest, token: Token): void;
  /** A table has changed, and its guests have been told. */
  follow(before: Table | undefined, step: Step): void;
  close(): void;
}
