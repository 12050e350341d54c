import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { engineFolderIn } from '../../main/engine/built-in';
import { runnerIn } from '../../main/engine/process';
import { ROOT, temporaryFolder } from './command';

export const ENGINE_FOLDER = engineFolderIn(join(ROOT, 'dist'));
export const RUNNER = runnerIn(ENGINE_FOLDER);

/**
 * A program that greets in one protocol, exits at the other, ignores closed input, and answers the detection's probe.
 * `onSearch` is its source for any other search, and can use `say`, `position` and `command`.
 */
export function scriptedEngine({
  protocol = 'uci',
  firstRank = 0,
  greeting = '',
  onProbe = '',
  onSearch = '',
  onStop = '',
}) {
  const folder = temporaryFolder();
  const path = join(folder, 'my engine');
  const source = `#!${process.execPath}
    const fs = require('node:fs');
    const say = (line) => fs.writeSync(1, line + '\\r\\n');
    fs.writeFileSync('pid', String(process.pid));
    setInterval(() => {}, 1000);
    let position, isGreeted;
    require('node:readline').createInterface({ input: process.stdin }).on('line', (command) => {
      fs.appendFileSync('heard', command + '\\n');
      if (!isGreeted && command !== '${protocol}') process.exit(1);
      if (!isGreeted) say('\\x1b[1mA banner\\x1b[0m\\n#[x] 0w>id name Scripted\\n' + ${JSON.stringify(greeting)} + '\\n${protocol}ok');
      isGreeted = true;
      if (command === 'isready') say('readyok');
      if (command === 'stop') { ${onStop} }
      if (command.startsWith('position')) position = command;
      if (!command.startsWith('go')) return;
      if (position.includes('/r8/3K4r')) { ${onProbe}; say('bestmove ${firstRank ? 'i3h1' : 'i2h0'}'); } else { ${onSearch} }
    });`;
  writeFileSync(path, source, { mode: 0o755 });
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  return { path, heard: () => read('heard').trimEnd().split('\n'), pid: () => Number(read('pid')) };
}

/** One that has ended and not yet been collected does not count. */
export function isRunning(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
