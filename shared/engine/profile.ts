// A user's own engine: where it is, how it speaks, and how it has been set.
import * as z from '../schema';

const dialectSchema = z.object({
  protocol: z.enum(['uci', 'ucci']),
  firstRank: z.literal([0, 1]),
  /** The letters that its FEN has for the horse and the elephant. */
  letters: z.enum(['nb', 'he']),
});
export type EngineDialect = z.infer<typeof dialectSchema>;

const optionSchema = z.object({
  name: z.string(),
  type: z.enum(['check', 'spin', 'combo', 'string']),
  initial: z.string(),
  choices: z.array(z.string()),
  min: z.optional(z.number()),
  max: z.optional(z.number()),
});
export type EngineOption = z.infer<typeof optionSchema>;

export const profileSchema = z.object({
  path: z.string(),
  name: z.string(),
  dialect: dialectSchema,
  options: z.array(optionSchema),
  values: z.record(z.string(), z.string()),
});
export type EngineProfile = z.infer<typeof profileSchema>;

export function isValidFor({ type, choices, min = -Infinity, max = Infinity }: EngineOption, value: string): boolean {
  if (type === 'spin') return /^-?\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
  if (type === 'string') return !/\p{Cc}/u.test(value);
  return (type === 'check' ? ['true', 'false'] : choices).includes(value);
}
