// The form of every file that is only ever added to: one JSON object to a line, the first of which bears a version.
import { parseJson, type JsonLine } from '../json';
import * as z from '../schema';

export interface JsonLines {
  /** As the first line gives it, or 0 if that is damaged. */
  readonly version: number;
  readonly lines: readonly JsonLine[];
  /** The last line was cut short, as a crash leaves it, and is not among `lines`. */
  readonly isTorn: boolean;
}

const versionSchema = z.object({ version: z.int() });

function lineOf(text: string): JsonLine {
  return { text, value: parseJson(text) };
}

export function makeJsonLines(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

/**
 * What follows the last line break counts if it is whole, and is otherwise torn. Any other line that is damaged may have
 * lost its end and run on into the next, so it is split wherever `opening`, a look-ahead, finds the start of a line.
 */
export function readJsonLines(text: string, opening?: RegExp): JsonLines {
  const rows = text.replace(/^\ufeff/, '').split('\n');
  const isTorn = rows.at(-1)!.trim() !== '' && parseJson(rows.at(-1)!) === undefined;
  const lines = (isTorn ? rows.slice(0, -1) : rows)
    .filter((row) => row.trim() !== '')
    .map(lineOf)
    .flatMap((line) => (line.value === undefined && opening ? line.text.split(opening).map(lineOf) : line));
  return { version: versionSchema.safeParse(lines[0]?.value).data?.version ?? 0, lines, isTorn };
}
