// Where `--output` says to write: a file, or `-` for standard output.
import { accessSync, constants, fstatSync, statSync, type BigIntStats } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { replaceFile } from '../storage/replace-file';
import { errorCode } from '../system/system';
import { fail } from './terminal';

const STANDARD_INPUT = 0;

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'There is no permission to write it.',
  EPERM: 'There is no permission to write it, or another program has it open.',
  EBUSY: 'Another program has it open.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  EEXIST: 'Part of that path is a file, not a folder.',
};

function statOf(path: string): BigIntStats | undefined {
  try {
    return path === '-' ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function objectionTo(output: string, inputs: readonly string[]): string | undefined {
  const existing = statOf(output);
  if (/(^|[\\/])$/.test(output) || existing?.isFile() === false) return 'Give --output the name of a file.';
  if (!existing) return undefined;
  // One file may go by several names.
  if (inputs.map(statOf).some((input) => input?.ino === existing.ino && input.dev === existing.dev))
    return 'This is one of the files to be read. Give --output another name.';
  // Renaming over a file does not ask whether it may be written.
  accessSync(output, constants.W_OK);
  return undefined;
}

async function* startingWith<Piece>(first: Piece, rest: AsyncIterable<Piece>): AsyncGenerator<Piece> {
  yield first;
  yield* rest;
}

/** Replaces a file whole, and only once there is something to put in it. `whyEmpty` is said if there is not. */
export async function writeOutput(
  output: string,
  inputs: readonly string[],
  text: AsyncGenerator<string | Uint8Array, void, undefined>,
  whyEmpty: string,
): Promise<void> {
  if (output === '-')
    return pipeline(Readable.from(text), process.stdout).catch((error: unknown) => {
      // Whoever was reading has seen enough.
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  try {
    const objection = objectionTo(output, inputs);
    if (objection) return fail(`${output}: ${objection}`);
    const first = await text.next();
    if (first.done) return fail(`${output}: ${whyEmpty}, so nothing was written.`);
    await replaceFile(output, startingWith(first.value, text));
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    fail(`${output}: ${CAUSES[code] ?? `It could not be written (${code}).`}`);
  }
}
