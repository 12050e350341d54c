import * as z from './schema';
export const MAX_NAME_LENGTH = 32;

/** Someone's words as one short line, without the characters that could steer a terminal or reorder a page. */
export function cleanLine(text: string, maxLength: number): string {
  const line = text
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return Array.from(line).slice(0, maxLength).join('').trim();
}

export function cleanName(text: string): string {
  return cleanLine(text, MAX_NAME_LENGTH);
}

export const nameSchema = z.pipe(z.string(), z.transform(cleanName));

/** Someone as other guests know them: by a number, and never by their token. */
export const namedSchema = z.object({ id: z.uint32(), name: nameSchema });
export type Named = z.infer<typeof namedSchema>;
