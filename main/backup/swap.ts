// Puts an unpacked backup in the data folder's place, and keeps what was there. It goes on from wherever a crash stopped it.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { DataFolder } from '../storage/data-folder';
import { filesUnder } from '../storage/files-under';
import { lock } from '../storage/lock';
import { writeProblem, type Report } from '../storage/problems';
import { randomHex, today } from '../system/system';
import { isUsers, namesIn } from './contents';

/** Whether a copy of the app has a club, a game or a shared board open in it. */
export function isInUse({ club, journals, studies }: DataFolder): boolean {
  const locks = [journals, studies].flatMap((folder) => filesUnder(folder).map((name) => join(folder, name)));
  return [`${club}.lock`, ...locks].some((path) => {
    const unlock = path.endsWith('.lock') && existsSync(path) ? lock(path.slice(0, -'.lock'.length)) : () => undefined;
    unlock?.();
    return !unlock;
  });
}

/** After a swap that failed half-way, Chuhe may have made a new file under a name that has been moved already. */
function moveInto(folder: string, path: string): void {
  const target = join(folder, basename(path));
  mkdirSync(folder, { recursive: true });
  renameSync(path, existsSync(target) ? `${target}.${randomHex(2)}` : target);
}

/** Gives the folder that holds what was replaced, if anything was. Throws if the disk refuses. */
export function swapIn(data: DataFolder): string | undefined {
  const [old, fresh] = [join(data.restoring, 'old'), join(data.restoring, 'new')];
  let kept: string | undefined;
  if (existsSync(old)) {
    for (const name of namesIn(data.root).filter((each) => isUsers(data, each))) moveInto(old, join(data.root, name));
    kept = namesIn(old).length > 0 ? join(data.replaced, `${today()}-${randomHex(2)}`) : undefined;
    if (kept) mkdirSync(data.replaced, { recursive: true });
    if (kept) renameSync(old, kept);
    else rmSync(old, { recursive: true });
  }
  for (const name of namesIn(fresh)) {
    if (existsSync(join(data.root, name))) moveInto(data.replaced, join(data.root, name));
    renameSync(join(fresh, name), join(data.root, name));
  }
  rmSync(data.restoring, { recursive: true, force: true });
  return kept;
}

/** For the start of any command that uses the folder. */
export function finishRestore(data: DataFolder, report: Report): void {
  try {
    if (existsSync(join(data.restoring, 'new')) && !isInUse(data)) swapIn(data);
  } catch (error) {
    report(writeProblem(data.root, error));
  }
}
