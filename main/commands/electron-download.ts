// Electron's own installer is silent for half a minute and drops the cause of a failure. So its downloader is asked
// first, and the installer then finds the file in their cache.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as ElectronGet from '@electron/get';
import { err, ok, type Result } from '../../shared/result';

const STALL_MS = 60_000;
const MEGABYTE = 1_000_000;

/** A terminal has one line rewritten at each megabyte, and a log gets a line for every ten. */
function progressLine(): { readonly show: (progress: ElectronGet.Progress) => void; readonly end: () => void } {
  const { isTTY } = process.stdout;
  let shownStep: number | undefined;
  return {
    show({ transferred, total }) {
      const step = Math.floor(transferred / MEGABYTE / (isTTY ? 1 : 10));
      if (step === shownStep) return;
      shownStep = step;
      const line = `${Math.floor(transferred / MEGABYTE)}${total ? ` of ${Math.round(total / MEGABYTE)}` : ''} MB`;
      process.stdout.write(isTTY ? `\r${line}` : `${line}\n`);
    },
    end() {
      if (isTTY && shownStep !== undefined) process.stdout.write('\n');
    },
  };
}

/** `fetch` says only that it failed, and keeps the reason inside. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? causeOf(inner) : error.message;
}

async function fillCache(installer: string, arch: string): Promise<void> {
  const { env } = process;
  const load = createRequire(installer);
  const { downloadArtifact } = (await import(pathToFileURL(load.resolve('@electron/get')).href)) as typeof ElectronGet;
  const progress = progressLine();
  const download = new AbortController();
  const patience = setTimeout(() => download.abort(new Error('nothing arrived for a minute')), STALL_MS);
  const trustsMirror = env.electron_use_remote_checksums || env.npm_config_electron_use_remote_checksums;
  try {
    await downloadArtifact({
      artifactName: 'electron',
      version: (load('./package.json') as { version: string }).version,
      platform: process.platform,
      arch,
      cacheRoot: env.electron_config_cache,
      checksums: trustsMirror ? undefined : (load('./checksums.json') as Record<string, string>),
      downloadOptions: {
        quiet: true,
        signal: download.signal,
        getProgressCallback(arrived: ElectronGet.Progress) {
          patience.refresh();
          progress.show(arrived);
        },
      },
    });
  } finally {
    clearTimeout(patience);
    progress.end();
  }
}

/** Gives the cause if it fails. */
export async function downloadElectron(electronPackage: string): Promise<Result<undefined, string>> {
  const installer = join(electronPackage, 'install.js');
  const arch = process.env.ELECTRON_INSTALL_ARCH || process.env.npm_config_arch || process.arch;
  try {
    await fillCache(installer, arch);
  } catch (error) {
    return err(causeOf(error));
  }
  console.log('Unpacking Electron.');
  const env = { ...process.env, npm_config_arch: arch };
  const { status, stderr } = spawnSync(process.execPath, [installer], { env, encoding: 'utf8' });
  return status === 0 ? ok(undefined) : err(/^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'it could not be unpacked');
}
