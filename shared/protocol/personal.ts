// What a host and one guest say of who that guest is, and of its work and lessons. Each way it is one message.
import { itemSchema } from '../club/lessons/item';
import { ownRecordSchema } from '../club/people/record';
import { namedSchema, nameSchema as name } from '../names';
import * as z from '../schema';

const id = z.uint32();
/** In ICCS, with spaces between. */
export const movesSchema = z.string().check(z.regex(/^(?:[a-i]\d[a-i]\d ?){0,400}$/));

export const personalRequestSchema = z.discriminatedUnion('kind', [
  // With no person, the code alone says who.
  z.object({ kind: z.literal('be'), person: z.nullable(id), code: z.optional(z.string()) }),
  z.object({ kind: z.literal('ask'), person: z.nullable(id) }),
  z.object({ kind: z.literal('forget') }),
  // The host's word for a spectator, or with no guest for its opponent.
  z.object({ kind: z.literal('vouch'), guest: z.nullable(id), person: id }),
  z.object({ kind: z.literal('report'), key: z.string(), entries: z.array(z.unknown()) }),
  z.object({ kind: z.literal('record') }),
]);
export type PersonalRequest = z.infer<typeof personalRequestSchema>;

const rating = z.nullable(z.object({ value: z.number(), isSure: z.boolean() }));

const meSchema = z.object({
  /** `code` is empty on a device that others use. One that `isOwn` keeps this person's progress as its own. */
  person: z.nullable(
    z.extend(namedSchema, { key: name, note: name, code: name, rating, isListed: z.boolean(), isOwn: z.boolean() }),
  ),
  /** Those who can take this device up with no code. */
  known: z.array(namedSchema),
  /** It may take a free name with no code. */
  mayTrust: z.boolean(),
  /** Whom it has asked the host to let it be. */
  asked: z.nullable(id),
  /** Its own and its opponent's, over all their games at this host. */
  score: z.nullable(z.tuple([z.number(), z.number()])),
  /** For the host of one table: who is opposite, and whom it has played before. */
  opponent: z.nullable(id),
  rivals: z.array(namedSchema),
});
export type Me = z.infer<typeof meSchema>;

const rollSchema = z.array(z.extend(namedSchema, { note: name, isFree: z.boolean(), rating }));
export type Roll = z.infer<typeof rollSchema>;

const lessonSchema = z.object({
  title: name,
  at: id,
  count: id,
  item: itemSchema,
  /** New with each item. Whatever a pupil sends names it, so that nothing lands on the next. */
  turn: id,
});

const lessonBoardSchema = z.object({
  mode: z.enum(['follow', 'try']),
  moves: movesSchema,
  arrows: movesSchema,
  /** The pupil who has been handed the move. */
  mover: z.nullable(name),
  isYours: z.boolean(),
});
export type LessonBoard = z.infer<typeof lessonBoardSchema>;

/** A part that a newer copy has changed is left as it was. */
const part = <Schema extends z.ZodMiniType>(schema: Schema): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> =>
  z.catch(z.optional(schema), undefined);

/** Each part that is present replaces the last of its kind, except that progress adds up. */
export const personalNewsSchema = z.object({
  kind: z.literal('personal'),
  me: part(meSchema),
  roll: part(rollSchema),
  record: part(ownRecordSchema),
  work: part(z.array(z.object({ id, title: name, items: z.readonly(z.array(itemSchema)) }))),
  lesson: part(z.nullable(lessonSchema)),
  board: part(lessonBoardSchema),
  /** It is unknown until Learn has parsed it. Sent back, it acknowledges a report. */
  progress: part(z.object({ key: z.string(), entries: z.array(z.unknown()), isFirst: z.boolean() })),
});
export type PersonalNews = z.infer<typeof personalNewsSchema>;
export type Personal = Omit<PersonalNews, 'kind'>;
