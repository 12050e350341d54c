import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { CLI } from '../support/command';

const DEPTH = 5;

/** Times a whole process, start-up included, and takes the last number that it prints. */
function timeCount(command: string, args: string[], input = '') {
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const started = performance.now();
  const { stdout, error } = spawnSync(command, args, { input, env, encoding: 'utf8' });
  if (error)
    throw new Error(`${command} could not be run; on Debian it is the package of that name (${error.message})`);
  return { seconds: (performance.now() - started) / 1000, count: Number(/(\d+)\s*$/.exec(stdout)?.[1]) };
}

export async function benchPerft() {
  const uci = ['uci', 'setoption name UCI_Variant value xiangqi', 'position startpos', `go perft ${DEPTH}`, 'quit', ''];
  const native = timeCount('fairy-stockfish', [], uci.join('\n'));
  const ours = timeCount(process.execPath, [CLI, 'perft', String(DEPTH)]);
  if (ours.count !== native.count)
    throw new Error(`Counted ${ours.count} positions, and fairy-stockfish ${native.count}`);
  const ratio = native.seconds / ours.seconds;
  return [
    {
      what: `Speed of perft ${DEPTH} from the start (${ours.count} positions)`,
      ours: `${ours.seconds.toFixed(1)} s`,
      baseline: `${native.seconds.toFixed(1)} s, native fairy-stockfish`,
      ratio,
      target: 'at least 0.75',
      met: ratio >= 0.75,
    },
  ];
}
