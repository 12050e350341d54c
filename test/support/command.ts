import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist', 'cli.js');
export const PAGE_DIR = join(ROOT, 'dist', 'page');

/** No test may open a window by accident, or reach beyond this machine. */
const HEADLESS = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', BROWSER: 'none' };
export const LOOPBACK_ONLY = ['--bind', '127.0.0.1'];

const cleanups: (() => unknown)[] = [];

export function onCleanup(cleanup: () => unknown) {
  cleanups.push(cleanup);
}

/** Both test runners call this after each test. */
export async function cleanUp() {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'chuhe-test-'));
  onCleanup(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function savedGames(dataDir: string) {
  const folder = join(dataDir, 'games');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.pgn')) : [];
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

export function runChuhe(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...LOOPBACK_ONLY, ...args], {
    encoding: 'utf8',
    env: HEADLESS,
  });
  return { status, stdout, stderr };
}

/** Starts the built command, and waits until it has printed its link. */
export async function startChuhe(
  args: string[],
  { dataDir = temporaryFolder(), env = {}, untilLink = true, detached = false, cli = CLI } = {},
) {
  const child = spawn(process.execPath, [cli, ...LOOPBACK_ONLY, ...args, '--data-dir', dataDir], {
    env: { ...HEADLESS, ...env },
    detached,
  });
  const exited = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onCleanup(() => stop('SIGKILL'));
  child.stderr.on('data', (text) => (output.stderr += text));
  const link = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const found = /^(http:\S+)\n/m.exec((output.stdout += text));
      if (found) resolve(found[1]);
    });
    if (!untilLink) resolve('');
    void exited.then(() => reject(new Error(`chuhe stopped: ${output.stderr}`)));
  });
  return { child, dataDir, output, link, stop };
}

export async function startHost(args: string[] = [], options = {}) {
  const host = await startChuhe(['host', '--port', '0', '--web-port', '0', ...args], options);
  return { ...host, port: Number(/:(\d+)\n/.exec(host.output.stdout)![1]) };
}

/** Moves a process's calendar on. */
export function weeksOn(weeks: number) {
  const shift = `const Real = Date, by = ${weeks * 7 * 86_400_000};
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length ? given : [Real.now() + by])); }
      static now() { return Real.now() + by; }
    };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}` };
}
