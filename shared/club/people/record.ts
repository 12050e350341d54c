// One person's games, as they and the host are shown them.
import { LEVELS } from '../../engine/answers';
import { nameSchema } from '../../names';
import { SIDES } from '../../rules/sides';
import * as z from '../../schema';

const count = z.uint32();

export const ownRecordSchema = z.object({
  /** The latest first. An opponent with no name and no level is unknown, or has been deleted. */
  games: z.array(
    z.object({
      id: z.string(),
      day: z.string(),
      side: z.enum(SIDES),
      opponent: nameSchema,
      /** Their id, if they are among the `rivals`. */
      rival: z.optional(count),
      level: z.optional(z.literal(LEVELS)),
      score: z.number(),
      isRated: z.boolean(),
      isOfEvent: z.boolean(),
    }),
  ),
  /** Head to head, the most often met first. */
  rivals: z.array(z.object({ id: count, name: nameSchema, won: count, drawn: count, lost: count })),
  /** Empty where ratings are hidden. */
  history: z.array(z.tuple([z.string(), z.number()])),
});
export type OwnRecord = z.infer<typeof ownRecordSchema>;
