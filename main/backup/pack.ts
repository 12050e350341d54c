// The data folder as one zip file, made as it is read.
import { createHash } from 'node:crypto';
import { createReadStream, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { DataFolder } from '../storage/data-folder';
import { errorCode, today } from '../system/system';
import { BACKUP_VERSION, isUsers, MANIFEST, namesIn } from './contents';

/** Links are followed, since a library may be kept on another disk, but to no folder twice. */
function filesAt(root: string, name: string, seen: Set<string>): string[] {
  const path = join(root, name);
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat?.isFile() && !/\.(lock|tmp)$/.test(name) ? [name] : [];
  if (seen.has(realpathSync(path))) return [];
  seen.add(realpathSync(path));
  return namesIn(path).flatMap((each) => filesAt(root, `${name}/${each}`, seen));
}

/** `except` is where the backup itself is going, which may be in the folder. */
export function filesToPack(data: DataFolder, except?: string): string[] {
  const seen = new Set<string>();
  return namesIn(data.root)
    .filter((name) => isUsers(data, name) && name !== MANIFEST)
    .flatMap((name) => filesAt(data.root, name, seen))
    .filter((name) => join(data.root, name) !== except);
}

export function pack({ root }: DataFolder, names: readonly string[]): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const files: [string, string][] = [];
  const fail = (error: Error): void => void output.destroy(error);

  async function* read(name: string): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    try {
      for await (const piece of createReadStream(join(root, name)) as AsyncIterable<Buffer>) {
        hash.update(piece);
        yield piece;
      }
      // A zip file has no other way to write a backslash.
      files.push([name.replaceAll('\\', '_'), hash.digest('hex')]);
    } catch (error) {
      // A journal goes when its game ends. Its entry is left empty and unlisted.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
  }

  zip.on('error', fail);
  for (const name of names)
    zip.addReadStreamLazy(name.replaceAll('\\', '_'), (give) =>
      give(null, Readable.from(read(name)).on('error', fail)),
    );
  zip.addReadStreamLazy(MANIFEST, (give) =>
    give(null, Readable.from([Buffer.from(JSON.stringify({ version: BACKUP_VERSION, date: today(), files }))])),
  );
  zip.end();
  return output;
}
