// The JSON messages of the extension. One of an unknown kind is skipped, so a newer copy can play an older one.
import { cleanName } from '../names';
import * as z from '../schema';
import { DEPARTURE_REASONS, PLAYERS_OFFERS, type TableView } from '../table/state';
import type { Packet, Stamp } from './packets';
import { makeSnapshot, parseSnapshot } from './snapshot';

const name = z.pipe(z.string(), z.transform(cleanName));

const GUEST_MESSAGES = [
  z.object({
    kind: z.literal('hello'),
    /** Whoever holds it holds the seat. */
    token: z.string().check(z.regex(/^[\w-]{16,64}$/)),
    name,
    /** The id of the game that the guest was in, if it wants that one or nothing. */
    resume: z.nullable(z.string()),
  }),
  z.object({ kind: z.literal('rename'), name }),
  z.object({ kind: z.literal('leave'), reason: z.catch(z.enum(DEPARTURE_REASONS), 'left') }),
  z.object({ kind: z.literal('deselect') }),
  z.object({ kind: z.literal('offer'), offer: z.enum(PLAYERS_OFFERS) }),
  z.object({ kind: z.literal('answer'), id: z.uint32(), answer: z.enum(['accept', 'decline', 'withdraw']) }),
  z.object({ kind: z.literal('claim') }),
  z.object({ kind: z.literal('adjourn') }),
  z.object({ kind: z.literal('dismiss') }),
] as const;

export type GuestMessage = z.infer<(typeof GUEST_MESSAGES)[number]>;

/** Why a host has closed a link. */
const FAREWELLS = ['other', 'full', 'removed', 'closed', 'gone', 'replaced', 'bad-packet', 'too-large'] as const;
export type Farewell = (typeof FAREWELLS)[number];

const HOST_MESSAGES = [
  z.object({
    kind: z.literal('snapshot'),
    table: z.pipe(
      z.transform(parseSnapshot),
      z.custom<TableView>((table) => table !== undefined),
    ),
  }),
  z.object({ kind: z.literal('deselect') }),
  z.object({ kind: z.literal('farewell'), reason: z.catch(z.enum(FAREWELLS), 'other') }),
] as const;

export type HostMessage = z.infer<(typeof HOST_MESSAGES)[number]>;

export type Unread = { readonly kind: 'unknown' } | { readonly kind: 'malformed' };

type MessageSchema = z.ZodMiniType & { readonly shape: { readonly kind: z.ZodMiniLiteral<string> } };

const envelope = z.object({ kind: z.string() });

function parserOf<Schema extends MessageSchema>(
  schemas: readonly Schema[],
): (body: unknown) => z.infer<Schema> | Unread {
  return (body) => {
    const kind = envelope.safeParse(body).data?.kind;
    if (kind === undefined) return { kind: 'malformed' };
    const schema = schemas.find(({ shape }) => shape.kind.def.values.includes(kind));
    return schema ? (z.safeParse(schema, body).data ?? { kind: 'malformed' }) : { kind: 'unknown' };
  };
}

export const parseGuestMessage = parserOf(GUEST_MESSAGES);
export const parseHostMessage = parserOf(HOST_MESSAGES);

export function guestPacket(message: GuestMessage, stamp?: Stamp): Packet {
  return { kind: 'message', body: message, stamp };
}

export function hostPacket(message: HostMessage, stamp?: Stamp): Packet {
  const body = message.kind === 'snapshot' ? { ...message, table: makeSnapshot(message.table) } : message;
  return { kind: 'message', body, stamp };
}
