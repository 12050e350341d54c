// Every outside engine runs under this script, which ends it as soon as the app's end of the pipe closes, however the app went.
import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { errorCode } from '../system/system';
import { RUNNER_EXITS } from './runner-exits';

/** How a program ends that uses an instruction that the processor lacks: on Windows, and under a shell script. */
const ILLEGAL_INSTRUCTION = [0xc000001d, 128 + 4];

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
  engine.on('exit', (status, signal) =>
    end(signal === 'SIGILL' || ILLEGAL_INSTRUCTION.includes(status ?? 0) ? RUNNER_EXITS.wrongProcessor : 1),
  );
  engine.stdin.on('error', () => undefined);
  process.stdin.on('end', () => end(0)).on('error', () => end(0));
  // A pipe would stop reading, and so miss the end, if the engine did.
  process.stdin.on('data', (bytes) => engine.stdin.write(bytes));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => end(0));
}

try {
  runProgram(process.argv[2]!);
} catch (error) {
  console.error(String(error));
  process.exit(RUNNER_EXITS.notRunnable);
}
