import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

const MAX_COPIES = 16;

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Two copies cannot share a Chromium profile, so each takes the first that no running copy has locked. */
export function claimProfile(profiles: string): void {
  for (let copy = 1; copy <= MAX_COPIES; copy++) {
    const folder = join(profiles, String(copy));
    if (!isWritable(folder)) break;
    app.setPath('userData', folder);
    if (app.requestSingleInstanceLock()) return;
  }
  // Nothing of the user's is kept in a profile, so the app can still run from a read-only data folder.
  app.setPath('userData', mkdtempSync(join(tmpdir(), 'chuhe-profile-')));
}
