import { cpus } from 'node:os';
import { cleanUp } from '../support/command';
import { benchMove, benchResting, benchStart } from './app';
import { benchClub } from './club';
import { benchEndurance } from './endurance';
import { benchLadder } from './ladder';
import { benchPerft } from './perft';
import { benchRecords } from './records';
import { benchAnalysis, benchRelay } from './relay';

const BENCHES = {
  perft: benchPerft,
  relay: benchRelay,
  records: benchRecords,
  analysis: benchAnalysis,
  club: benchClub,
  start: benchStart,
  resting: benchResting,
  move: benchMove,
  endurance: benchEndurance,
  ladder: benchLadder,
};
const wanted = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
try {
  for (const [name, bench] of Object.entries(BENCHES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for (const { what, ours, baseline, ratio, target, met } of await bench()) {
      console.log(`${what}\n  Chuhe     ${ours}\n  baseline  ${baseline}`);
      console.log(`  ratio     ${ratio.toFixed(2)} (target: ${target}) ${met ? 'met' : 'MISSED'}\n`);
      if (!met) process.exitCode = 1;
    }
    await cleanUp();
  }
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
} finally {
  await cleanUp();
}
