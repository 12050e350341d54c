// Deleted games wait in `deleted/`, each deletion in a folder that mirrors `games/`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { randomHex, today } from '../system';
import { digestOf } from './entry';
import { filesUnder } from './files-under';
import { gameTextsIn, joinGames } from './game-texts';
import type { Shelves } from './shelves';

export class Bin {
  private readonly tokens = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly shelves: Shelves,
    private readonly report: Report,
  ) {}

  /** `digests` holds, for each file, one digest for each game that is to go. */
  remove(digests: ReadonlyMap<string, readonly string[]>): { readonly token: string; readonly count: number } | null {
    const token = `${today()}-${randomHex(4)}`;
    let count = 0;
    try {
      for (const [name, wanted] of digests) {
        const left = new Map<string, number>();
        for (const digest of wanted) left.set(digest, (left.get(digest) ?? 0) + 1);
        const [kept, removed]: [string[], string[]] = [[], []];
        for (const { text } of this.shelves.gamesIn(name)) {
          const digest = digestOf(text);
          const copies = left.get(digest) ?? 0;
          left.set(digest, copies - 1);
          (copies > 0 ? removed : kept).push(text);
        }
        if (removed.length === 0) continue;
        // The copy comes first, so that a crash leaves the games in both places and never in neither.
        const copy = join(this.folder, token, name);
        replaceFileSync(copy, joinGames(removed));
        if (this.shelves.write(name, kept)) count += removed.length;
        else rmSync(copy);
      }
    } catch (error) {
      this.report(writeProblem(this.folder, error));
    }
    this.tokens.add(token);
    return count > 0 ? { token, count } : null;
  }

  restore(token: string): void {
    if (!this.tokens.has(token)) return;
    const folder = join(this.folder, token);
    for (const name of filesUnder(folder)) {
      const games = [...this.shelves.gamesIn(name), ...gameTextsIn(join(folder, name))];
      if (
        !this.shelves.write(
          name,
          games.map(({ text }) => text),
        )
      )
        return;
      rmSync(join(folder, name));
    }
    rmSync(folder, { recursive: true, force: true });
  }
}
