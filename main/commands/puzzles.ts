// `chuhe puzzles`: the bundled puzzles, or those found in some games, as PGN.
import { thinkingWith } from '../../shared/engine/requests';
import { describeNoAnswer } from '../../shared/i18n/study/describe';
import { en } from '../../shared/i18n/study/en';
import { bundledPuzzles } from '../../shared/learn/puzzles/bundled';
import { PuzzleFinder } from '../../shared/learn/puzzles/finder';
import { recordOfPuzzle } from '../../shared/learn/puzzles/puzzle';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { builtInEngine } from '../engine/built-in';
import { encodePgn } from '../library/export';
import { pathsAt } from '../library/read-file';
import { formatOf, recordsAt } from './convert';
import { writeOutput } from './output-file';
import type { PgnOptions } from './program';
import { fail, warn } from './terminal';

async function* foundAt(
  paths: readonly string[],
  options: PgnOptions,
  engineFolder: string,
): AsyncGenerator<GameRecord> {
  const engine = builtInEngine(engineFolder);
  const finder = new PuzzleFinder(thinkingWith(engine, () => false));
  let [games, puzzles] = [0, 0];
  try {
    for await (const { record, name } of recordsAt(paths, options.encoding)) {
      const found = await finder.findIn(record);
      if (found.ok) warn(`${name}: ${found.value.length} found`);
      else fail(`${name}: ${describeNoAnswer(en, found.error)}`);
      const records = found.ok ? found.value : [];
      [games, puzzles] = [games + 1, puzzles + records.length];
      yield* records;
    }
    warn(`Games: ${games}. Puzzles: ${puzzles}.`);
  } finally {
    engine.close();
  }
}

export async function runPuzzles(files: readonly string[], options: PgnOptions, engineFolder: string): Promise<void> {
  const paths = files.flatMap(pathsAt);
  const { notation, encoding } = formatOf({ ...options, to: 'pgn' });
  async function* text(): AsyncGenerator<Buffer, void, undefined> {
    const records =
      files.length > 0
        ? foundAt(paths, options, engineFolder)
        : bundledPuzzles().map(({ open }) => recordOfPuzzle(open(), { Event: 'Chuhe puzzles' }));
    let gap = '';
    for await (const record of records) {
      yield encodePgn(gap + makePgn(record, notation), encoding);
      gap = '\n';
    }
  }
  await writeOutput(options.output ?? '-', paths, text(), 'No puzzle was found');
}
