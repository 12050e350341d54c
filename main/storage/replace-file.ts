// Replaces a file whole or not at all. The usual packages for this hook the process's signals, and take a write that a
// full disk has cut short for a whole one.
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { randomHex } from '../system/system';

/** On Windows a virus scanner may hold a file for a moment. */
const PATIENCE = { timeout: 500 };

/** A link is followed, and the file's permissions are kept. */
function plan(path: string): { readonly target: string; readonly draft: string; readonly mode: number } {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomHex(4)}.tmp`);
  return { target, draft, mode: exists ? statSync(target).mode : 0o666 };
}

export function replaceFileSync(path: string, content: string | Uint8Array): void {
  const { target, draft, mode } = plan(path);
  mkdirSync(dirname(target), { recursive: true });
  const fd = openSync(draft, 'wx', mode);
  try {
    try {
      writeFileSync(fd, content);
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    stubborn.retry.renameSync(PATIENCE)(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export async function replaceFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const { target, draft, mode } = plan(path);
  await mkdir(dirname(target), { recursive: true });
  const file = await open(draft, 'wx', mode);
  try {
    await writeFile(file, content)
      .then(() => file.sync())
      .finally(() => file.close());
    await stubborn.retry.rename(PATIENCE)(draft, target);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
