import type { Hello } from '../protocol/messages';
import type { Refusal } from '../protocol/packets';
import type { PersonalRequest } from '../protocol/personal';
import type { Table, Token } from '../rooms/game/table';
import type { Guest } from './guests';

/** Knows who a hall's guests are. A hall with its doors shut has none. */
export interface Receptionist {
  /** A guest has been given a place. */
  arrive(guest: Guest, hello: Hello): void;
  hear(guest: Guest, token: Token, request: PersonalRequest): Refusal | undefined;
  /** A game has ended, and nobody has been told yet. */
  noteEnd(table: Table): void;
  /** A table has changed, and its guests have been told. */
  follow(before: Table | undefined, table: Table): void;
}
