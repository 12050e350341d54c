import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onCleanup, temporaryFolder } from './command';

/** A real small file system, where this user may mount one. */
export function smallDisk(skip: (reason: string) => void, kilobytes = 64) {
  const folder = temporaryFolder();
  const mount = (options: string) => spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', folder]).status === 0;
  if (!mount(`size=${kilobytes}k`)) skip('this needs the right to mount a file system');
  onCleanup(() => spawnSync('umount', ['--lazy', folder]));
  const filler = join(folder, 'filler');

  function fill() {
    try {
      writeFileSync(filler, Buffer.alloc(2048 * kilobytes));
    } catch (error) {
      if (error.code === 'ENOSPC') return;
    }
    throw new Error('The disk did not fill');
  }
  return { folder, mount, fill, makeRoom: () => rmSync(filler) };
}
