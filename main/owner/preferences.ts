import type { Hosting } from '../../shared/owner/api';
import { hostingSchema } from '../../shared/owner/hosting';
import { settingsSchema, type Settings } from '../../shared/owner/settings';
import * as z from '../../shared/schema';
import type { Backlog } from '../storage/backlog';
import { VersionedFile } from '../storage/versioned-file';

export interface Preferences extends Settings {
  /** Latest first. */
  readonly recentHosts: readonly string[];
  readonly lastHosting?: Hosting | undefined;
  /** The user has read why the firewall may ask about Chuhe, and gone on. */
  readonly knowsOfFirewall: boolean;
  /** What this device's tokens as a guest are made from. */
  readonly deviceSecret?: string | undefined;
}

export const MAX_RECENT_HOSTS = 5;

export function openPreferences(path: string, backlog: Backlog): VersionedFile<Preferences> {
  const schema = z.extend(settingsSchema, {
    recentHosts: z.catch(z.array(z.string()), []),
    lastHosting: z.catch(z.optional(hostingSchema), undefined),
    knowsOfFirewall: z.catch(z.boolean(), false),
    deviceSecret: z.catch(z.optional(z.string()), undefined),
  });
  return new VersionedFile<Preferences>(path, { version: 1, schema, initial: schema.parse({}) }, backlog);
}
