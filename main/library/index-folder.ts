// The `index/` folder. Each copy of the app that runs at once has a catalog of its own there, and so never waits for another.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lock, type Unlock } from '../storage/lock';

function prepare(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    // Earlier releases kept a cache for each file of games.
    for (const name of readdirSync(folder)) if (name.endsWith('.bin')) rmSync(join(folder, name));
  } catch {
    // The catalog is kept in memory if it cannot be kept here.
  }
}

export function claimCatalog(folder: string): { readonly path: string; readonly release: Unlock } {
  prepare(folder);
  for (let number = 1; ; number++) {
    const release = lock(join(folder, String(number)));
    if (release) return { path: join(folder, `${number}.sqlite`), release };
  }
}
