// What a backup holds: the user's files, and a list of them by which it is known to be whole.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import * as z from '../../shared/schema';
import type { DataFolder } from '../storage/data-folder';
import { errorCode } from '../system/system';

export const BACKUP_VERSION = 1;
export const MANIFEST = 'chuhe-backup.json';

export const manifestSchema = z.object({
  version: z.int(),
  date: z.string(),
  /** The SHA-256 of each, by its path. */
  files: z.array(z.tuple([z.string(), z.string()])),
});

/** Caches, locks, and a restore's own folders belong to this computer. `name` is of something in the data folder itself. */
export function isUsers({ index, profiles, restoring, replaced }: DataFolder, name: string): boolean {
  return (
    ![index, profiles, restoring, replaced].some((path) => basename(path) === name.toLowerCase()) &&
    !name.endsWith('.lock')
  );
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}
