import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readRecords } from '../../shared/records/read';
import { countMoves } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { loadFfish, toFfish } from '../support/ffish';
import { valueOf } from '../support/xiangqi';
import { COLLECTION, readCollection } from './collection';

/** ffish would take minutes over all of them. */
const FFISH_TAKES_EVERY = 20;
const GAMES_A_TURN = 2000;

async function reading(pgn: Buffer) {
  const ffish = await loadFfish();
  const games = gunzipSync(readFileSync(join(COLLECTION, 'moves.tsv.gz')))
    .toString()
    .trimEnd()
    .split('\n')
    .filter((_, index) => index % FFISH_TAKES_EVERY === 0)
    .map((row) => row.split('\t'))
    .map(([, , fen, moves = '']) => ({ fen: `${fen} - - 0 1`, moves: moves.split(' ').filter(Boolean).map(toFfish) }));
  const board = new ffish.Board('xiangqi');
  // The two take turns, so that whatever else the machine is doing falls on both.
  const [ours, theirs] = [
    { result: 0, ms: 0 },
    { result: 0, ms: 0 },
  ];
  const started = performance.now();
  let read = 0;
  for (const draft of valueOf(readRecords(pgn)).drafts) {
    ours.result += countMoves(replay(draft).record.root);
    if (++read % GAMES_A_TURN > 0) continue;
    const turnBegan = performance.now();
    for (const { fen, moves } of games.splice(0, GAMES_A_TURN / FFISH_TAKES_EVERY)) {
      board.setFen(fen);
      for (const move of moves) theirs.result += Number(board.push(move));
    }
    theirs.ms += performance.now() - turnBegan;
  }
  ours.ms = performance.now() - started - theirs.ms;
  const [ourRate, theirRate] = [ours, theirs].map(({ result, ms }) => Math.round(result / ms));
  const ratio = ourRate / theirRate;
  return {
    what: `Reading the collection (${ours.result} moves)`,
    ours: `${ourRate},000 moves a second`,
    baseline: `${theirRate},000, ffish replaying them`,
    ratio,
    target: 'at least 5',
    met: ratio >= 5,
  };
}

export async function benchRecords() {
  const pgn = readCollection('records');
  return pgn ? [await reading(pgn)] : [];
}
