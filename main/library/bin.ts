// Deleted games wait in `deleted/`, each deletion in a folder that mirrors `games/`.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { filesUnder } from '../storage/files-under';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { newBinToken } from './bin-copies';
import { isBoard, ledgerAmong, TOKEN, tokensIn } from './bin-items';
import { newGameFile } from './collections';
import { checksumOf, type IndexedFiles, type OpenFile } from './indexed-files';
import { patched, reversed, type Patch } from './patches';
import { gameTextsOf, textOf } from './pgn-file';
import { fenced, revise } from './revise';
import type { Picked } from './selection';

/** Puts the games back in their places, byte for byte, if the file is still as the deletion left it. */
interface WayBack {
  readonly checksum: string;
  readonly patches: readonly Patch[];
}

export class Bin {
  /** By the path of the deleted games' file. */
  private readonly waysBack = new Map<string, WayBack>();
  private readonly folder: string;

  constructor(
    private readonly indexed: IndexedFiles,
    private readonly report: Report,
  ) {
    this.folder = indexed.data.deleted;
  }

  remove({ names, placesIn }: Picked): { readonly token: string; readonly count: number; readonly isWhole: boolean } {
    const token = newBinToken();
    let count = 0;
    try {
      for (const name of names) {
        const file = this.indexed.read(name);
        if (file) count += this.removeFrom(file, placesIn(file), join(this.folder, token, name));
      }
    } catch (error) {
      this.report(writeProblem(this.folder, error));
      return { token, count, isWhole: false };
    }
    return { token, count, isWhole: true };
  }

  /** Says whether all are back. If not, it can be asked again for the rest. Nothing in the library is overwritten. */
  restore(token: string): boolean {
    if (!TOKEN.test(token)) return false;
    const folder = join(this.folder, token);
    const names = filesUnder(folder);
    const ledger = ledgerAmong(this.indexed.data, names);
    const boardName = isBoard(this.indexed.data, token, names) ? newGameFile('study') : undefined;
    try {
      // The ledger goes last, since it is how a second try knows that these are a tournament's files.
      for (const name of ledger ? [...names.filter((each) => each !== ledger), ledger] : names) {
        const copy = join(folder, name);
        if (ledger && !name.endsWith('.pgn')) this.moveBack(name, copy);
        else this.restoreTo(boardName ?? name, copy);
        rmSync(copy, { force: true });
      }
      rmSync(folder, { recursive: true, force: true });
      return true;
    } catch (error) {
      return this.indexed.reportUnwritable(error);
    }
  }

  /** Destroys what is in these folders, and says whether it could. */
  empty(tokens: readonly string[]): boolean {
    const wanted = new Set(tokens);
    try {
      for (const token of tokensIn(this.folder))
        if (wanted.has(token)) rmSync(join(this.folder, token), { recursive: true, force: true });
    } catch (error) {
      this.report(writeProblem(this.folder, error));
      return false;
    }
    // The index's log still has the names.
    this.indexed.consult((catalog) => catalog.tidy());
    for (const copy of this.waysBack.keys()) if (!existsSync(copy)) this.waysBack.delete(copy);
    return true;
  }

  private removeFrom(file: OpenFile, places: readonly number[], copy: string): number {
    if (places.length === 0) return 0;
    const revision = revise(file, new Map(places.map((place) => [place, null])));
    const removed = places.map((place) => `${fenced(file.games[place]!)}\n`).join('\n');
    // The copy comes first, so that a crash leaves the games in both places and never in neither.
    replaceFileSync(copy, revision.isBlank ? file.bytes : removed);
    try {
      // Bytes that could not be decoded are in no text of ours.
      this.indexed.save(file, revision, { needsCopy: !revision.isBlank && removed.includes('\ufffd') });
    } catch (error) {
      if (this.indexed.read(file.shelved.name)?.bytes.equals(file.bytes)) rmSync(copy);
      throw error;
    }
    if (!revision.isBlank)
      this.waysBack.set(copy, {
        checksum: checksumOf(revision.bytes),
        patches: reversed(file.bytes, revision.patches),
      });
    return places.length;
  }

  /** A tournament's ledger, journals and results lie in the bin as they do in the data folder. */
  private moveBack(name: string, copy: string): void {
    const { root, events, journals, results } = this.indexed.data;
    const path = join(root, name);
    if (![events, journals, results].some((folder) => name.startsWith(`${basename(folder)}/`))) return;
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) renameSync(copy, path);
  }

  private restoreTo(name: string, copy: string): void {
    const [file, wayBack, removed] = [this.indexed.read(name), this.waysBack.get(copy), readFileSync(copy)];
    if (!file && existsSync(join(this.indexed.data.games, name))) throw new Error(`${name} could not be read`);
    if (!file) this.indexed.write(name, removed);
    else if (wayBack?.checksum === file.shelved.digest) this.indexed.write(name, patched(file.bytes, wayBack.patches));
    else {
      // A copy of a whole file has mostly games that are still there. A deletion made in this run has none.
      const present = new Set(wayBack ? [] : file.games.map(fenced));
      const missing = gameTextsOf(textOf(removed))
        .map(fenced)
        .filter((text) => !present.has(text));
      if (missing.length > 0) this.indexed.save(file, revise(file, new Map(), missing));
    }
    this.waysBack.delete(copy);
  }
}
