// What our engine costs: to start, in memory, and for a phone to fetch.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CLI, ROOT } from '../support/command';
import { peakMb } from './processes';
import { median } from './wire';

const STARTS = 11;

/** From spawning a program to its answer. It is then given `more` to do, and its peak memory is read. */
async function run(args: string[], input: string, more?: string) {
  const begun = performance.now();
  const child = spawn(process.execPath, args);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(text: string) {
    child.stdin.write(text);
    while (!(await lines.next()).value.startsWith('bestmove'));
  }
  await ask(input);
  const ms = performance.now() - begun;
  if (more) await ask(more);
  const mb = peakMb(child.pid!);
  child.stdin.end();
  await once(child, 'close');
  return { ms, mb };
}

export async function benchEngine() {
  const bare = ['-e', "process.stdin.once('data', () => console.log('bestmove'))"];
  const runs = [];
  for (let count = 0; count < STARTS; count++)
    runs.push([
      await run(
        [CLI, 'engine'],
        'uci\nisready\nposition startpos\ngo depth 1\n',
        count === 0 ? 'go movetime 3000\n' : undefined,
      ),
      await run(bare, '\n'),
    ]);
  const [ours, node] = [0, 1].map((column) => median(runs.map((pair) => pair[column].ms)));
  const assets = join(ROOT, 'dist', 'page', 'assets');
  const fetched = readdirSync(assets).filter((name) => /^(simd|plain|net|engine-worker)-.*\.gz$/.test(name));
  const kilobytes = fetched.reduce((sum, name) => sum + statSync(join(assets, name)).size / 1000, 0);
  const [[{ mb }, { mb: nodesMb }]] = runs;
  return [
    {
      what: `From starting \`chuhe engine\` to its first move (median of ${STARTS})`,
      ours: `${ours.toFixed(0)} ms`,
      baseline: `${node.toFixed(0)} ms, Node by itself`,
      ratio: ours / node,
      target: 'under 300 ms',
      met: ours < 300,
    },
    {
      what: 'Its peak memory, after a search of 3 s',
      ours: `${mb.toFixed(0)} MB`,
      baseline: `${nodesMb.toFixed(0)} MB, Node by itself`,
      ratio: mb / nodesMb,
      target: 'under 130 MB',
      met: mb < 130,
    },
    {
      what: 'What a phone fetches to use it, at most',
      ours: `${kilobytes.toFixed(0)} KB in ${fetched.length} files`,
      baseline: '500 KB, the limit',
      ratio: kilobytes / 500,
      target: 'under 1',
      met: fetched.length === 4 && kilobytes < 500,
    },
  ];
}
