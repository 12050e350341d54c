import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/owner/settings';
import * as z from '../../shared/schema';
import type { Report } from '../storage/problems';
import { VersionedFile } from '../storage/versioned-file';

export interface Preferences extends Settings {
  /** Latest first. */
  readonly recentHosts: readonly string[];
}

export const MAX_RECENT_HOSTS = 5;

export function openPreferences(path: string, report: Report): VersionedFile<Preferences> {
  const schema = z.extend(settingsSchema, { recentHosts: z.catch(z.array(z.string()), []) });
  return new VersionedFile<Preferences>(
    path,
    { version: 1, schema, initial: { ...DEFAULT_SETTINGS, recentHosts: [] } },
    report,
  );
}
