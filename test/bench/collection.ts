// A real collection of games, if it lies beside the checkout, and as many more like it as are wanted.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readRecords } from '../../shared/records/read';
import { lineOf, mainLine } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { makePgn } from '../../shared/records/write-pgn';
import { legalMoves, play } from '../../shared/rules/position';
import { ROOT } from '../support/command';
import { valueOf } from '../support/xiangqi';

export const COLLECTION = join(ROOT, '..', 'shared', 'collection');

export function readCollection(bench: string) {
  if (existsSync(COLLECTION)) return gunzipSync(readFileSync(join(COLLECTION, 'games.pgn.gz')));
  console.log(`Skipping ${bench}: ../shared/collection is not beside this checkout.\n`);
  return undefined;
}

/**
 * `count` collections, each with another last move in every game and a number after every name. Copies of one game
 * stay copies within each, so that there is as much merging to do as in the real one.
 */
export function variantsOf(pgn: Buffer, count: number) {
  const variants = Array.from({ length: count }, (): Buffer[] => []);
  for (const draft of valueOf(readRecords(pgn)).drafts) {
    const { record } = replay(draft);
    const line = mainLine(record.root);
    const last = line.pop();
    const others = legalMoves(line.reduce(play, record.start)).filter(
      ({ from, to }) => from !== last?.from || to !== last.to,
    );
    for (const [number, games] of variants.entries()) {
      // A side in check may have too few moves, and then the game ends sooner instead.
      const moves = others[number] ? [...line, others[number]] : line.slice(0, line.length - number);
      const { Red = '', Black = '' } = record.tags;
      const tags = { ...record.tags, Red: `${Red}${number + 2}`, Black: `${Black}${number + 2}` };
      games.push(Buffer.from(`${makePgn({ ...record, tags, root: lineOf(moves) }, 'traditional')}\n`));
    }
  }
  return variants.map((games) => Buffer.concat(games));
}
