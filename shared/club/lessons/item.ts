// One position or exercise of a lesson, or of set work.
import { cleanLine } from '../../names';
import * as z from '../../schema';

export const MAX_PROMPT_LENGTH = 160;
export const MAX_ITEMS = 600;
/** Of one list's records together, so that it fits in a message. */
const MAX_CHARACTERS = 200_000;

export const itemSchema = z.object({
  /** What progress is kept under. It is all that a step of the course or a bundled puzzle needs. */
  id: z.string().check(z.maxLength(80)),
  pgn: z.optional(z.string()),
  /** The teacher's own question. */
  prompt: z.optional(
    z.pipe(
      z.string(),
      z.transform((text) => cleanLine(text, MAX_PROMPT_LENGTH)),
    ),
  ),
});
export type Item = z.infer<typeof itemSchema>;

export function fitsOneList(items: readonly Item[]): boolean {
  return items.length <= MAX_ITEMS && items.reduce((sum, { pgn = '' }) => sum + pgn.length, 0) <= MAX_CHARACTERS;
}

export const itemsSchema = z.readonly(z.array(itemSchema).check(z.minLength(1), z.refine(fitsOneList)));

export interface Lesson {
  readonly title: string;
  readonly items: readonly Item[];
}
