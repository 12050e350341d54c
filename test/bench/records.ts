import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { LibraryCall } from '../../shared/owner/library';
import { makeFen } from '../../shared/rules/fen';
import { readRecords } from '../../shared/records/read';
import { countMoves } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { ROOT } from '../support/command';
import { loadFfish, toFfish } from '../support/ffish';
import { startApp } from '../support/owner-socket';
import { gameOf, valueOf } from '../support/xiangqi';
import { peakMb } from './processes';

const COLLECTION = join(ROOT, '..', 'shared', 'collection');
/** ffish would take minutes over all of them. */
const FFISH_TAKES_EVERY = 20;
const GAMES_A_TURN = 2000;
const PIECE_BYTES = 1024 * 1024;

async function timed<T>(work: () => T) {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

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

async function library(pgn: Buffer) {
  const { api, child } = await startApp();
  const ask = (...call: LibraryCall) => api.library(call) as Promise<never>;

  const imported = await timed(async () => {
    await ask('beginImport', 'collection', null);
    for (let from = 0; from < pgn.length; from += PIECE_BYTES)
      await ask('importParts', [
        { name: 'games.pgn', bytes: pgn.subarray(from, from + PIECE_BYTES), from, size: pgn.length },
      ]);
    return ask('endImport');
  });
  const peak = peakMb(child.pid!);

  const line = ['h2e2', 'h9g7', 'h0g2', 'i9h9', 'i0h0', 'g6g5', 'h0h6', 'b9c7'];
  const times: number[] = [];
  for (let plies = 0; plies <= line.length; plies++) {
    const { result, ms } = await timed(() =>
      ask('search', { fen: makeFen(gameOf(line.slice(0, plies)).position) }, 0, 300),
    );
    if (result.total === 0) throw new Error('The commonest opening was not found');
    times.push(ms);
  }
  const slowest = Math.max(...times);
  return [
    {
      what: `Peak memory importing it (${imported.result.added} distinct games, in ${(imported.ms / 1000).toFixed(0)} s)`,
      ours: `${peak.toFixed(0)} MB`,
      baseline: '600 MB allowed',
      ratio: peak / 600,
      target: 'under 1',
      met: peak < 600,
    },
    {
      what: `A position search, the slowest of ${times.length}`,
      ours: `${slowest.toFixed(0)} ms`,
      baseline: '200 ms allowed',
      ratio: slowest / 200,
      target: 'under 1',
      met: slowest < 200,
    },
  ];
}

export async function benchRecords() {
  if (!existsSync(COLLECTION)) {
    console.log('Skipping records: ../shared/collection is not beside this checkout.\n');
    return [];
  }
  const pgn = gunzipSync(readFileSync(join(COLLECTION, 'games.pgn.gz')));
  return [await reading(pgn), ...(await library(pgn))];
}
