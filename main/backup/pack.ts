// The data folder as one zip file, made as it is read.
import { createHash } from 'node:crypto';
import { createReadStream, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { DataFolder } from '../storage/data-folder';
import { errorCode, today } from '../system/system';
import { BACKUP_VERSION, isUsers, MANIFEST, namesIn } from './contents';

export interface Source {
  readonly name: string;
  /** If it has been read already. */
  readonly bytes?: Buffer;
}

/** Links are followed, since a library may be kept on another disk, but to no folder twice. */
function filesAt(root: string, name: string, seen: Set<string>): string[] {
  const path = join(root, name);
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error(`${path} links to something that is not there. Is its disk plugged in?`);
  if (!stat?.isDirectory()) return stat?.isFile() && !/\.(lock|tmp)$/.test(name) ? [name] : [];
  if (seen.has(realpathSync(path))) return [];
  seen.add(realpathSync(path));
  return namesIn(path).flatMap((each) => filesAt(root, `${name}/${each}`, seen));
}

function readNow(root: string, name: string): Source[] {
  try {
    return [{ name, bytes: readFileSync(join(root, name)) }];
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** `except` is where the backup itself is going, which may be in the folder. Throws if any of it is out of reach. */
export function filesToPack(data: DataFolder, except?: string): Source[] {
  const seen = new Set<string>();
  // A journal goes once its game is filed. If they are read before the rest is listed, each game is in one or the other.
  const journals = filesAt(data.root, basename(data.journals), seen).flatMap((name) => readNow(data.root, name));
  const rest = namesIn(data.root)
    .filter((name) => isUsers(data, name) && name !== MANIFEST)
    .flatMap((name) => filesAt(data.root, name, seen));
  return [...journals, ...rest.map((name) => ({ name }))].filter(({ name }) => join(data.root, name) !== except);
}

export function pack({ root }: DataFolder, sources: readonly Source[]): AsyncIterable<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const files: [string, string][] = [];
  const fail = (error: Error): void => void output.destroy(error);

  async function* read({ name, bytes }: Source): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    try {
      for await (const piece of bytes ? [bytes] : (createReadStream(join(root, name)) as AsyncIterable<Buffer>)) {
        hash.update(piece);
        yield piece;
      }
      // A zip file has no other way to write a backslash.
      files.push([name.replaceAll('\\', '_'), hash.digest('hex')]);
    } catch (error) {
      // It has been deleted since it was listed. Its entry is left empty and unlisted.
      if (errorCode(error) !== 'ENOENT') throw error;
    }
  }

  zip.on('error', fail);
  for (const source of sources)
    zip.addReadStreamLazy(source.name.replaceAll('\\', '_'), (give) =>
      give(null, Readable.from(read(source)).on('error', fail)),
    );
  zip.addReadStreamLazy(MANIFEST, (give) =>
    give(null, Readable.from([Buffer.from(JSON.stringify({ version: BACKUP_VERSION, date: today(), files }))])),
  );
  zip.end();
  return output;
}
