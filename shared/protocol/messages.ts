// The JSON messages of the extension. One of an unknown kind is skipped, so a newer copy can play an older one.
import { LEVELS } from '../engine/answers';
import { namedSchema, nameSchema as name } from '../names';
import { CHAT_RULES, chatLineSchema, remarkSchema } from '../rooms/game/chat-lines';
import { PLAYERS_OFFERS } from '../rooms/game/policy';
import { DEPARTURE_REASONS, type Stamp, type TableView } from '../rooms/game/state';
import { termsSchema } from '../rooms/game/terms';
import * as z from '../schema';
import { applicantSchema } from './applicants';
import { boardsSchema, CLUB_REQUESTS, hallSchema, placeSchema, type ClubRequest } from './club';
import type { Packet } from './packets';
import { personalNewsSchema, personalRequestSchema } from './personal';
import { makeSnapshot, parseSnapshot } from './snapshot';
import { studyNewsSchema, studyRequestSchema } from './study';

const GUEST_MESSAGES = [
  z.object({
    kind: z.literal('hello'),
    /** Whoever holds it holds the seat. */
    token: z.string().check(z.regex(/^[\w-]{16,64}$/)),
    name,
    /** The id of the game that the guest was in, if it wants that one or nothing. */
    resume: z.nullable(z.string()),
    version: z.optional(z.uint32()),
    code: z.optional(z.string()),
    /** The guest is the computer, at this level. */
    level: z.catch(z.optional(z.literal(LEVELS)), undefined),
    /** The guest was watching, and does not want a seat. */
    watch: z.optional(z.boolean()),
    /** The token is to be refused if someone is here with it, instead of taking their place. */
    unlessPresent: z.optional(z.boolean()),
    /** The kinds of message, besides a game's and a club's, that it can take part in. */
    can: z.optional(z.array(z.string())),
  }),
  z.object({ kind: z.literal('rename'), name }),
  z.object({ kind: z.literal('leave'), reason: z.catch(z.enum(DEPARTURE_REASONS), 'left') }),
  z.object({ kind: z.literal('cannot-play') }),
  z.object({ kind: z.literal('deselect') }),
  z.object({ kind: z.literal('offer'), offer: z.enum(PLAYERS_OFFERS) }),
  z.object({ kind: z.literal('answer'), id: z.uint32(), answer: z.enum(['accept', 'decline', 'withdraw']) }),
  z.object({ kind: z.literal('claim') }),
  z.object({ kind: z.literal('adjourn') }),
  z.object({ kind: z.literal('dismiss') }),
  z.object({ kind: z.literal('say'), remark: remarkSchema, key: z.optional(z.string().check(z.maxLength(32))) }),
  z.object({ kind: z.literal('limit-chat'), rule: z.enum(CHAT_RULES) }),
  z.object({ kind: z.literal('sit') }),
  z.object({ kind: z.literal('terms'), terms: termsSchema.check(z.refine(({ event }) => !event)) }),
  z.object({ kind: z.literal('stand-in'), isOn: z.boolean() }),
  z.object({ kind: z.literal('remove'), id: z.uint32() }),
  z.object({ kind: z.literal('admit'), id: z.uint32(), isWelcome: z.boolean() }),
  z.object({ kind: z.literal('study'), request: studyRequestSchema }),
  z.object({ kind: z.literal('personal'), request: personalRequestSchema }),
  ...CLUB_REQUESTS,
] as const;

export type GuestMessage = z.infer<(typeof GUEST_MESSAGES)[number]>;

const FOR_HALL = ['rename', 'leave', 'study', 'personal'] as const;

/** Any other is for the guest's table. */
export function isForHall(
  message: GuestMessage,
): message is ClubRequest | Extract<GuestMessage, { kind: (typeof FOR_HALL)[number] }> {
  const { kind } = message;
  return FOR_HALL.some((each) => each === kind) || CLUB_REQUESTS.some(({ shape }) => shape.kind.def.values[0] === kind);
}

export type Hello = Extract<GuestMessage, { kind: 'hello' }>;

/** A guest who is given one of these may try again with a code. */
export const CODE_FAREWELLS = ['code-needed', 'wrong-code', 'too-many-guesses'] as const;

/** Why a host has closed a link. */
const FAREWELLS = [
  'other',
  'full',
  'removed',
  'closed',
  'gone',
  'replaced',
  'bad-packet',
  'too-large',
  'turned-away',
  'present',
  'too-old',
  ...CODE_FAREWELLS,
] as const;
/** `shelved` travels as `gone` with a flag, since a guest that does not know of it must still try another seat. */
export type Farewell = (typeof FAREWELLS)[number] | 'shelved';

const HOST_MESSAGES = [
  z.object({
    kind: z.literal('snapshot'),
    table: z.pipe(
      z.transform(parseSnapshot),
      z.custom<TableView>((table) => table !== undefined),
    ),
  }),
  z.object({ kind: z.literal('deselect') }),
  z.object({ kind: z.literal('chat'), lines: z.array(chatLineSchema), isWhole: z.boolean() }),
  z.object({ kind: z.literal('audience'), count: z.uint32(), watchers: z.array(namedSchema) }),
  z.object({ kind: z.literal('applicants'), applicants: z.array(applicantSchema) }),
  z.object({ kind: z.literal('wait') }),
  z.object({ kind: z.literal('web-link'), link: z.catch(z.string().check(z.regex(/^https?:\/\/\S{1,200}$/)), '') }),
  z.object({ kind: z.literal('study'), news: studyNewsSchema }),
  personalNewsSchema,
  placeSchema,
  hallSchema,
  boardsSchema,
  z.object({
    kind: z.literal('farewell'),
    reason: z.catch(z.enum(FAREWELLS), 'other'),
    isShelved: z.optional(z.boolean()),
  }),
] as const;

export type HostMessage = z.infer<(typeof HOST_MESSAGES)[number]>;

export type Unread = { readonly kind: 'unknown' } | { readonly kind: 'malformed' };

export type UnknownTerms = { readonly kind: 'unknown-terms' };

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
const parseKnownHostMessage = parserOf(HOST_MESSAGES);

const anySnapshot = z.object({ kind: z.literal('snapshot'), table: z.object({ terms: z.looseObject({}) }) });

/** A snapshot whose terms are a newer copy's may hold anything else, so the rest of it is not judged. */
export function parseHostMessage(body: unknown): HostMessage | Unread | UnknownTerms {
  const message = parseKnownHostMessage(body);
  const terms = message.kind === 'malformed' && anySnapshot.safeParse(body).data?.table.terms;
  return terms && !termsSchema.safeParse(terms).success ? { kind: 'unknown-terms' } : message;
}

export function guestPacket(message: GuestMessage, stamp?: Stamp): Packet {
  return { kind: 'message', body: message, stamp };
}

export function hostPacket(message: HostMessage, stamp?: Stamp): Packet {
  const body = message.kind === 'snapshot' ? { ...message, table: makeSnapshot(message.table) } : message;
  return { kind: 'message', body, stamp };
}
