// Starts the desktop app from the command line. Importing `electron` here would start its download, so it is not.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { err, ok, type Result } from '../../shared/result';
import { staysLocal } from '../net/addresses';
import { downloadElectron } from './electron-download';
import { appArguments, type AppOptions } from './program';
import { warn } from './terminal';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

function installedBinary(electronPackage: string): string | undefined {
  const pathFile = join(electronPackage, 'path.txt');
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage, 'dist');
  const binary = join(folder, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
  return existsSync(binary) ? binary : undefined;
}

async function findBinary(appDir: string, bind: string | undefined): Promise<Result<string, string>> {
  const electronPackage = join(appDir, 'node_modules', 'electron');
  const installed = installedBinary(electronPackage);
  if (installed) return ok(installed);
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return err('there is no Electron at ELECTRON_OVERRIDE_DIST_PATH');
  if (!existsSync(electronPackage)) return err('this copy has no Electron');
  if (staysLocal(bind)) return err('Electron is not downloaded, and --bind keeps this run off the network');

  console.log('Downloading Electron, which happens once. To play at once instead, press Ctrl+C and add --browser.');
  const download = await downloadElectron(electronPackage);
  if (!download.ok)
    warn(`the download failed (${download.error}). To try another source, set ELECTRON_MIRROR to its address.`);
  const downloaded = installedBinary(electronPackage);
  return downloaded ? ok(downloaded) : err('Electron could not be downloaded');
}

function lastWords(stderr: string): string {
  const lines = stderr.trim().split('\n');
  const telling = lines.find((line) => /FATAL|error while loading|Missing X server/.test(line)) ?? lines.at(-1) ?? '';
  return telling.replace(/^\[[^\]]*\]\s*/, '').split(/(?<=\.) /)[0] || 'no message';
}

/** Gives the exit code once the user has closed the window, or why no window could be opened. */
export async function runElectron(appDir: string, options: AppOptions): Promise<Result<number, string>> {
  if (!hasDisplay()) return err('there is no display');
  const binary = await findBinary(appDir, options.bind);
  if (!binary.ok) return binary;

  // An editor's terminal may have set this, and it would make Electron a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary.value, [appDir, ...appArguments(options)], {
    env,
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  let opened = false;
  let stderr = '';
  child.once('message', () => (opened = true));
  child.stderr?.on('data', (text: Buffer) => (opened ? process.stderr.write(text) : (stderr += text.toString())));

  return new Promise((resolve) => {
    child.once('error', ({ message }) => resolve(err(`Electron would not start (${message})`)));
    child.once('close', (code) =>
      resolve(opened ? ok(code ?? 1) : err(`Electron stopped at once (${lastWords(stderr)})`)),
    );
  });
}
