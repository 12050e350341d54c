// What may be said at a table, and a line of it as its readers get it.
import { cleanLine, nameSchema } from '../../names';
import { SIDES } from '../../rules/sides';
import * as z from '../../schema';

export const CHAT_RULES = ['free', 'phrases', 'off'] as const;
export type ChatRule = (typeof CHAT_RULES)[number];

export const PHRASES = ['hello', 'good-luck', 'good-move', 'oops', 'one-moment', 'thanks', 'good-game', 'bye'] as const;
export type Phrase = (typeof PHRASES)[number];

export const MAX_CHAT_LENGTH = 200;
export const MAX_CHAT_LINES = 100;

const text = z.pipe(
  z.string(),
  z.transform((typed) => cleanLine(typed, MAX_CHAT_LENGTH)),
);

/** A phrase travels as its key, so that each reader has it in their own language. */
export const remarkSchema = z.union([z.object({ phrase: z.enum(PHRASES) }), z.object({ text })]);
export type Remark = z.infer<typeof remarkSchema>;

export const chatLineSchema = z.object({
  id: z.uint32(),
  name: nameSchema,
  /** `null` for a spectator. */
  side: z.nullable(z.enum(SIDES)),
  /** A spectator's id, which tells apart those who have no name. */
  watcher: z.optional(z.uint32()),
  isYours: z.boolean(),
  // A phrase that a newer copy has added must not end the visit.
  remark: z.catch(remarkSchema, { text: '…' }),
});
export type ChatLine = z.infer<typeof chatLineSchema>;
