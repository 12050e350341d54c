import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { cleanUp } from '../support/command';
import { benchMove, benchResting, benchStart } from './app';
import { benchClub } from './club';
import { benchEndurance } from './endurance';
import { benchEngine } from './engine';
import { benchLadder } from './ladder';
import { benchLesson } from './lesson';
import { benchLibrary } from './library';
import { benchPerft } from './perft';
import { benchRecords } from './records';
import { benchAnalysis, benchRelay } from './relay';
import { benchReview } from './review';
import { benchStalls } from './stalls';
import { benchEven, benchOdds } from './strength';

const BENCHES = {
  perft: benchPerft,
  relay: benchRelay,
  records: benchRecords,
  library: benchLibrary,
  analysis: benchAnalysis,
  club: benchClub,
  lesson: benchLesson,
  stalls: benchStalls,
  start: benchStart,
  resting: benchResting,
  move: benchMove,
  endurance: benchEndurance,
  engine: benchEngine,
  review: benchReview,
  odds: benchOdds,
  even: benchEven,
  ladder: benchLadder,
};
type Name = keyof typeof BENCHES;

async function measure(name: Name) {
  try {
    for (const { what, ours, baseline, ratio, target, met } of await BENCHES[name]()) {
      console.log(`${what}\n  Chuhe     ${ours}\n  baseline  ${baseline}`);
      console.log(`  ratio     ${ratio.toFixed(2)} (target: ${target}) ${met ? 'met' : 'MISSED'}\n`);
      if (!met) process.exitCode = 1;
    }
  } catch (error) {
    console.error(String(error));
    process.exitCode = 1;
  } finally {
    await cleanUp();
  }
}

/** Each has a process of its own, since the heap that one leaves behind can halve the speed of the next. */
async function measureApart(wanted: string[]) {
  const names = Object.keys(BENCHES);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark called ${unknown}. Choose from ${names.join(', ')}.`);
    process.exit(2);
  }
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
  for (const name of wanted.length > 0 ? wanted : names) {
    const [code] = await once(fork(import.meta.filename, ['--only', name]), 'exit');
    if (code !== 0) process.exitCode = 1;
  }
}

const args = process.argv.slice(2);
await (args[0] === '--only' ? measure(args[1] as Name) : measureApart(args));
