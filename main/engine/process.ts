import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { EngineFault } from '../../shared/engine/answers';
import { cleanLine } from '../../shared/names';
import { err, ok, type Result } from '../../shared/result';
import { RUNNER_EXITS } from './runner-exits';

const FLOOD_CHARACTERS_PER_SECOND = 1_000_000;
const MAX_LINE = 64 * 1024;
const FAULTS_BY_EXIT = new Map<number | null, EngineFault['code']>([
  [RUNNER_EXITS.missing, 'missing'],
  [RUNNER_EXITS.notRunnable, 'not-runnable'],
  [RUNNER_EXITS.wrongProcessor, 'wrong-processor'],
]);

export function runnerIn(engineFolder: string): string {
  return join(engineFolder, 'runner.cjs');
}

/** A running engine as lines of text. After any fault it is dead, and every wait gives that fault. */
export class EngineProcess {
  fault: EngineFault | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  private lastWords: string[] = [];
  private waiter: { hear(line: string): void; fail(fault: EngineFault): void } | undefined;
  private flow = { second: 0, characters: 0 };

  constructor(runner: string, path: string) {
    // Under Electron this makes the app's own binary a plain Node, so that none need be installed.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: undefined };
    // In a group of its own, the watchdog outlasts a signal to the whole of ours, and can still end the engine.
    const options = { env, windowsHide: true, detached: process.platform !== 'win32' };
    this.child = spawn(process.execPath, [runner, path], options);
    this.child.stdin.on('error', () => undefined);
    this.readLines(this.child.stdout, (line) =>
      line.startsWith('info string') ? this.note(line.slice(12)) : this.waiter?.hear(line),
    );
    this.readLines(this.child.stderr, (line) => this.note(line));
    this.child.on('error', () => this.end('not-runnable'));
    this.child.on('close', (status) => this.end(FAULTS_BY_EXIT.get(status) ?? 'crashed'));
    try {
      // A move on its way to an opponent matters more than any search.
      if (this.child.pid !== undefined) setPriority(this.child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It only competes on equal terms.
    }
  }

  /** Nothing that goes into a command can start another. */
  send(command: string): void {
    if (!this.fault) this.child.stdin.write(`${command.replace(/\p{Cc}/gu, ' ')}\n`);
  }

  /** Hands each line to `read` until it gives something. */
  until<T>(read: (line: string) => T | undefined, deadlineMs: number): Promise<Result<T, EngineFault>> {
    if (this.fault) return Promise.resolve(err(this.fault));
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.end('hung'), deadlineMs);
      const settle = (result: Result<T, EngineFault>): void => {
        clearTimeout(timer);
        this.waiter = undefined;
        resolve(result);
      };
      const hear = (line: string): void => {
        const found = read(line);
        if (found !== undefined) settle(ok(found));
      };
      this.waiter = { hear, fail: (fault) => settle(err(fault)) };
    });
  }

  end(code: EngineFault['code'], detail = this.lastWords.join(' ')): EngineFault {
    const lacksNet =
      code === 'crashed' && /nnue|evalfile|network file/i.test(detail) && /error|not |must|fail/i.test(detail);
    this.fault ??= { code: lacksNet ? 'no-net' : code, detail: cleanLine(detail, 400) };
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.child.stderr.destroy();
    this.waiter?.fail(this.fault);
    return this.fault;
  }

  private note(words: string): void {
    this.lastWords = [...this.lastWords.slice(-5), words.slice(0, 200)];
  }

  private readLines(stream: NodeJS.ReadableStream, onLine: (line: string) => void): void {
    let unfinished = '';
    stream.setEncoding('utf8').on('data', (text: string) => {
      const second = Math.floor(performance.now() / 1000);
      this.flow = { second, characters: text.length + (second === this.flow.second ? this.flow.characters : 0) };
      if (this.flow.characters > FLOOD_CHARACTERS_PER_SECOND || unfinished.length > MAX_LINE)
        return void this.end('flooded', '');
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      // A prompt has no line end, so it comes stuck to the front of the next answer.
      for (const line of lines)
        onLine(
          stripVTControlCharacters(line)
            .replace(/^#.{0,40}>/, '')
            .trim(),
        );
    });
  }
}
