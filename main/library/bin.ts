// Deleted games wait in `deleted/`, each deletion in a folder that mirrors `games/`.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { digestOf } from './entry';
import { filesUnder } from './files-under';
import { patched, reversed, type Patch } from './patches';
import { parsePgnFile, type PgnFile } from './pgn-file';
import { fenced, revise } from './revise';
import { newBinToken, type Shelves } from './shelves';

/** Puts the games back in their places, byte for byte, if the file is still as the deletion left it. */
interface WayBack {
  readonly checksum: string;
  readonly patches: readonly Patch[];
}

function checksumOf(bytes: Uint8Array): string {
  return createHash('sha1').update(bytes).digest('hex');
}

function placesOf({ games }: PgnFile, digests: readonly string[]): number[] {
  const left = new Map<string, number>();
  for (const digest of digests) left.set(digest, (left.get(digest) ?? 0) + 1);
  return games.flatMap(({ text }, place) => {
    const digest = digestOf(text);
    const copies = left.get(digest) ?? 0;
    left.set(digest, copies - 1);
    return copies > 0 ? [place] : [];
  });
}

export class Bin {
  /** By the path of the deleted games' file. */
  private readonly waysBack = new Map<string, WayBack>();

  constructor(
    private readonly folder: string,
    private readonly shelves: Shelves,
    private readonly report: Report,
  ) {}

  /** `digests` holds, for each file, one digest for each game that is to go. */
  remove(digests: ReadonlyMap<string, readonly string[]>): { readonly token: string; readonly count: number } | null {
    const token = newBinToken();
    let count = 0;
    try {
      for (const [name, wanted] of digests) count += this.removeFrom(name, wanted, join(this.folder, token, name));
    } catch (error) {
      this.report(writeProblem(this.folder, error));
    }
    return count > 0 ? { token, count } : null;
  }

  /** Says whether all are back. If not, it can be asked again for the rest. */
  restore(token: string): boolean {
    if (!/^[\d-]+-[\da-f]+$/.test(token)) return false;
    const folder = join(this.folder, token);
    try {
      for (const name of filesUnder(folder)) {
        this.restoreTo(name, join(folder, name));
        rmSync(join(folder, name));
      }
      rmSync(folder, { recursive: true, force: true });
      return true;
    } catch (error) {
      return this.shelves.reportUnwritable(error);
    }
  }

  private removeFrom(name: string, digests: readonly string[], copy: string): number {
    const file = this.shelves.read(name);
    const places = file ? placesOf(file, digests) : [];
    if (!file || places.length === 0) return 0;
    const revision = revise(file, new Map(places.map((place) => [place, null])));
    const removed = places.map((place) => `${fenced(file.games[place]!)}\n`).join('\n');
    // Bytes that could not be decoded are in no text of ours.
    if (!revision.isBlank && removed.includes('\ufffd')) this.shelves.keepCopy(name, file);
    // The copy comes first, so that a crash leaves the games in both places and never in neither.
    replaceFileSync(copy, revision.isBlank ? file.bytes : removed);
    try {
      this.shelves.save(name, file, revision);
    } catch (error) {
      if (this.shelves.read(name)?.bytes.equals(file.bytes)) rmSync(copy);
      throw error;
    }
    if (!revision.isBlank)
      this.waysBack.set(copy, {
        checksum: checksumOf(revision.bytes),
        patches: reversed(file.bytes, revision.patches),
      });
    return places.length;
  }

  private restoreTo(name: string, copy: string): void {
    const [file, wayBack, removed] = [this.shelves.read(name), this.waysBack.get(copy), readFileSync(copy)];
    if (!file) this.shelves.write(name, removed);
    else if (wayBack?.checksum === checksumOf(file.bytes))
      this.shelves.write(name, patched(file.bytes, wayBack.patches));
    else this.shelves.save(name, file, revise(file, new Map(), parsePgnFile(removed).games.map(fenced)));
    this.waysBack.delete(copy);
  }
}
