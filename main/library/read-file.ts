import { readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { MAX_FILE_BYTES, type FileFault } from '../../shared/records/faults';
import { err, ok, type Result } from '../../shared/result';
import { filesUnder } from '../storage/files-under';
import { errorCode } from '../system/system';

export function readRecordFile(path: string): Result<Uint8Array, FileFault> {
  try {
    return statSync(path).size > MAX_FILE_BYTES ? err({ code: 'too-large' }) : ok(readFileSync(path));
  } catch (error) {
    return err({ code: errorCode(error) === 'ENOENT' ? 'missing' : 'unreadable' });
  }
}

/** A named file or folder's files, each by the name that it has from there down. */
export function filesAt(given: string): { readonly path: string; readonly name: string }[] {
  return pathsAt(given).map((path) => ({ path, name: relative(dirname(resolve(given)), path).replaceAll(sep, '/') }));
}

/** A folder stands for the files in it. */
export function pathsAt(path: string): string[] {
  const inside = filesUnder(path);
  return inside.length > 0 ? inside.map((name) => join(path, name)) : [path];
}
