import { LEVELS } from '../engine/answers';
import { CHAT_RULES } from '../rooms/game/chat-lines';
import { arePlayable, DEFAULT_TERMS, termsSchema } from '../rooms/game/terms';
import { SIDES } from '../rules/sides';
import * as z from '../schema';
import type { Hosting } from './api';

export const hostingSchema = z.object({
  side: z.enum([...SIDES, 'random']),
  terms: termsSchema.check(z.refine(arePlayable)),
  level: z.optional(z.literal(LEVELS)),
  originalOpponent: z.boolean(),
  needsCode: z.boolean(),
  chatRule: z.enum(CHAT_RULES),
});

export const FIRST_HOSTING: Hosting = {
  side: 'red',
  terms: DEFAULT_TERMS,
  originalOpponent: false,
  needsCode: false,
  chatRule: 'free',
};
