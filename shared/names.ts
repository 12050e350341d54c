export const MAX_NAME_LENGTH = 32;

/** A player's name as one short line, without the characters that could steer a terminal or reorder a page. */
export function cleanName(text: string): string {
  const line = text
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  return Array.from(line).slice(0, MAX_NAME_LENGTH).join('').trim();
}
