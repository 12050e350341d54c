// Every engine runs under this script, which ends it as soon as the app's end of the pipe closes, however the app went.
// With a path it runs that program, and with none the bundled engine, whose files lie beside it.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { errorCode } from '../system/system';
import { RUNNER_EXITS } from './runner-exits';

interface Stockfish {
  addMessageListener(listener: (line: string) => void): void;
  postMessage(line: string): void;
}

type Loader = (options: { wasmBinary: Uint8Array }) => Promise<Stockfish>;

/** A tidy exit would wait for the search threads. */
const die = (): void => void process.kill(process.pid, 'SIGKILL');

function runBundled(): void {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- the engine's package has no types.
  const load: Loader = createRequire(__filename)('./stockfish.js');
  const loading = load({ wasmBinary: readFileSync(join(__dirname, 'stockfish.wasm')) }).then((engine) => {
    engine.addMessageListener((line) => process.stdout.write(`${line}\n`));
    return engine;
  });
  createInterface({ input: process.stdin })
    .on('line', (line) => void loading.then((engine) => engine.postMessage(line)))
    .on('close', die);
}

function runProgram(path: string): void {
  const hasGroups = process.platform !== 'win32';
  // An engine looks for its net beside it. Its own process group lets a script's children be ended too.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const engine = spawn(path, {
    cwd: dirname(path),
    env,
    detached: hasGroups,
    stdio: ['pipe', 'inherit', 'inherit'],
    windowsHide: true,
  });
  function end(status: number): void {
    try {
      if (engine.pid !== undefined) process.kill(hasGroups ? -engine.pid : engine.pid, 'SIGKILL');
    } finally {
      process.exit(status);
    }
  }
  engine.on('error', (error) => end(errorCode(error) === 'ENOENT' ? RUNNER_EXITS.missing : RUNNER_EXITS.notRunnable));
  engine.on('exit', () => end(1));
  engine.stdin.on('error', () => undefined);
  process.stdin.on('end', () => end(0)).on('error', () => end(0));
  // A pipe would stop reading, and so miss the end, if the engine did.
  process.stdin.on('data', (bytes) => engine.stdin.write(bytes));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => end(0));
}

const [, , path] = process.argv;
try {
  if (path === undefined) runBundled();
  else runProgram(path);
} catch (error) {
  console.error(String(error));
  process.exit(RUNNER_EXITS.notRunnable);
}
