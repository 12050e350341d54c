import type { Stamp } from '../rooms/game/state';
import type { Piece } from '../rules/pieces';
import type { Point } from '../rules/points';
import type { Side } from '../rules/sides';

export const PROTOCOL_VERSION = 1;
/** The oldest version that this copy can play. */
export const OLDEST_VERSION = 1;
export const GAME_PORT = 9999;
export const WEB_PORT = 9998;

/** A refusal travels as its place in this list, so new codes go at the end. */
export const REFUSALS = [
  'other',
  'malformed',
  'not-seated',
  'stale',
  'not-now',
  'not-your-turn',
  'illegal-move',
  'nothing-to-undo',
  'not-allowed',
  'paused',
  'offer-open',
  'offer-gone',
  'too-soon',
  'too-fast',
  'taken',
  'wrong-code',
  'too-many-guesses',
] as const;
export type Refusal = (typeof REFUSALS)[number];

export interface MovePacket {
  readonly kind: 'move';
  readonly piece: Piece;
  /** As Red sees the board; the codec mirrors it for Black's pieces. */
  readonly to: Point;
}

/** The five packets that every peer speaks. A side is `null` when its byte names neither. */
export type ClassicPacket =
  | { readonly kind: 'start'; readonly side: Side | null }
  | { readonly kind: 'select'; readonly piece: Piece }
  | MovePacket
  | { readonly kind: 'undo' }
  | { readonly kind: 'resign'; readonly side: Side | null };

export type ExtensionPacket =
  | { readonly kind: 'knock' }
  | { readonly kind: 'greeting'; readonly version: number }
  | { readonly kind: 'ack' }
  | { readonly kind: 'heartbeat' }
  /** By the host's clock, how long the move that follows took, or as a `tick`, how long this turn has lasted so far. */
  | { readonly kind: 'spent' | 'tick'; readonly ms: number }
  | { readonly kind: 'refusal'; readonly code: Refusal }
  /** JSON, which stays unknown until `messages.ts` has parsed it. */
  | { readonly kind: 'message'; readonly body: unknown };

export type Packet = (ClassicPacket | ExtensionPacket) & { readonly stamp?: Stamp | undefined };

export function stamped(packet: Packet, stamp: Stamp): Packet {
  // Every relayed move takes these two, and spreading packets of many shapes is slow.
  if (packet.kind === 'select') return { kind: 'select', piece: packet.piece, stamp };
  if (packet.kind === 'move') return { kind: 'move', piece: packet.piece, to: packet.to, stamp };
  return { ...packet, stamp };
}
