// The library at one and at ten times the collection, in the built app, through the socket that its window uses.
import { once } from 'node:events';
import { cpSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../../main/storage/files-under';
import { connectToMain } from '../../shared/owner/channel';
import type { LibraryCall, Query } from '../../shared/owner/library';
import { EXPORT_PATH } from '../../shared/owner/routes';
import { parsePgn } from '../../shared/records/read-pgn';
import { mainLine } from '../../shared/records/record';
import { makeFen } from '../../shared/rules/fen';
import { play } from '../../shared/rules/position';
import { startChuhe, temporaryFolder } from '../support/command';
import { ownerChannel } from '../support/owner-socket';
import { readCollection, variantsOf } from './collection';
import { peakMb, residentMb } from './processes';

const TIMES = 10;
const PIECE_BYTES = 1024 * 1024;
const HAND_PLACED_GAMES = 9259;
/** A machine that is doing anything else is seldom steadier than this. */
const LINEAR = 1.2;

async function timed<T>(work: () => T) {
  const started = performance.now();
  const result = await work();
  return { result, ms: performance.now() - started };
}

async function open(dataDir: string) {
  const { link, child } = await startChuhe(['--browser', '--port', '0', '--web-port', '0'], { dataDir });
  const api = connectToMain(await ownerChannel(link), { setState() {}, setView() {}, command() {} });
  const ask = (...call: LibraryCall) => api.library(call) as Promise<never>;
  return { ask, link, pid: child.pid!, stop: () => (child.kill(), once(child, 'exit')) };
}
type App = Awaited<ReturnType<typeof open>>;

const megabytesIn = (folder: string) =>
  filesUnder(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 1e6;

function limited(what: string, value: number, limit: number, unit: string) {
  const [ours, baseline] = [`${value.toFixed(0)} ${unit}`, `${limit.toFixed(0)} ${unit} allowed`];
  return { what, ours, baseline, ratio: value / limit, target: 'under 1', met: value < limit };
}

async function importing(dataDir: string, files: readonly Buffer[]) {
  const { ask, pid, stop } = await open(dataDir);
  const { result, ms } = await timed(async () => {
    await ask('beginImport', 'collection', null);
    for (const pgn of files)
      for (let from = 0; from < pgn.length; from += PIECE_BYTES)
        await ask('importParts', [
          { name: 'games.pgn', bytes: pgn.subarray(from, from + PIECE_BYTES), from, size: pgn.length },
        ]);
    return ask('endImport');
  });
  const peak = peakMb(pid);
  await stop();
  return { games: result.added as number, ms, peak };
}

/** By common and rare names, and by positions from the start of a game to its end, with their mirror images. */
async function slowestSearches({ ask }: App) {
  const slowest = async (queries: Query[]) => {
    const times: number[] = [];
    for (const query of queries) {
      const { result, ms } = await timed(() => ask('search', query, 0, 300));
      if (result.total === 0) throw new Error(`Nothing was found for ${JSON.stringify(query)}`);
      times.push(ms);
    }
    return Math.max(...times);
  };
  const { rows } = await ask('search', {}, 0, 300);
  const { start, root } = parsePgn((await ask('open', rows.find(({ plies }) => plies > 120).id)).pgn);
  const fens = [0, 1, 4, 10, 30, 60, 120].map((plies) => makeFen(mainLine(root).slice(0, plies).reduce(play, start)));
  return {
    player: await slowest([{ player: '胡荣华' }, { player: '王', order: 'newest' }, { player: '吕钦', side: 'black' }]),
    position: await slowest(fens.map((fen) => ({ fen, withMirror: true }))),
  };
}

async function restarting(dataDir: string, label: string) {
  const app = await open(dataDir);
  const { result, ms } = await timed(() => app.ask('search', {}, 0, 300));
  const memory = residentMb(app.pid);
  const { player, position } = await slowestSearches(app);
  await app.stop();
  const size = `${label}, ${result.total} games`;
  return [
    limited(`Memory after a restart (${size}, listed in ${(ms / 1000).toFixed(1)} s)`, memory, 300, 'MB'),
    limited(`A search by player, the slowest of 3 (${size})`, player, 300, 'ms'),
    limited(`A search by position, the slowest of 7 (${size})`, position, 300, 'ms'),
    limited(
      `The index, against the games' own size (${size})`,
      megabytesIn(join(dataDir, 'index')),
      megabytesIn(join(dataDir, 'games')),
      'MB',
    ),
  ];
}

async function exporting(dataDir: string) {
  const { ask, link, pid, stop } = await open(dataDir);
  const ticket = await ask('beginExport', { query: {} }, { notation: 'simplified', encoding: 'utf-8' });
  const { ms } = await timed(async () => {
    await (await fetch(new URL(EXPORT_PATH + ticket, link))).body!.pipeTo(new WritableStream());
  });
  const [{ done, total }, peak] = [await ask('exportProgress', ticket), peakMb(pid)];
  if (done !== total) throw new Error('Not every game was saved');
  await stop();
  return { ms, peak };
}

/** Three games are opened in turn, and each is given a comment. */
async function commenting(dataDir: string, pgn: Buffer, label: string) {
  let end = 0;
  for (let games = 0; games < HAND_PLACED_GAMES; games++) end = pgn.indexOf('[Game ', end + 1);
  writeFileSync(join(dataDir, 'games', 'by hand.pgn'), Buffer.concat([Buffer.from('大全\n\n'), pgn.subarray(0, end)]));
  const { ask, stop } = await open(dataDir);
  const times: number[] = [];
  for (const place of [10, 5000, 9200]) {
    const { rows } = await ask('search', { source: 'by hand.pgn' }, place, 1);
    const { key } = await ask('open', rows[0].id);
    await ask('edit', key, { kind: 'comment', path: [], comment: '好棋', isTyping: false });
    times.push((await timed(() => ask('flush'))).ms);
  }
  await stop();
  const copies = filesUnder(join(dataDir, 'deleted')).length;
  const what = `A comment in a hand-placed file of ${HAND_PLACED_GAMES} games, the slowest of 3 (${label}, copies kept: ${copies})`;
  const row = limited(what, Math.max(...times), 1000, 'ms');
  return { ...row, met: row.met && copies === 1 };
}

async function measure(files: readonly Buffer[]) {
  const [dataDir, label] = [temporaryFolder(), `${files.length}×`];
  const imported = await importing(dataDir, files);
  const restarted = await restarting(dataDir, label);
  const exported = await exporting(dataDir);
  const took = ({ ms }: { ms: number }) => `${label}, ${imported.games} games, in ${(ms / 1000).toFixed(0)} s`;
  const rows = [
    limited(`Peak memory importing (${took(imported)})`, imported.peak, 700, 'MB'),
    ...restarted,
    limited(`Peak memory saving them as PGN (${took(exported)})`, exported.peak, 400, 'MB'),
    await commenting(dataDir, files[0], label),
  ];
  return { dataDir, rows, imported, exported };
}

/** Ten times the collection is little over half a million records, of which half are copies. */
async function nearlyDoubled(dataDir: string) {
  const imports = join(dataDir, 'games', 'imported');
  const names = filesUnder(imports);
  for (const name of names.slice(0, 0.8 * names.length)) cpSync(join(imports, name), join(dataDir, 'games', name));
  const { ask, stop } = await open(dataDir);
  await ask('search', {}, 0, 1);
  await stop();
  return restarting(dataDir, `${1.8 * TIMES}×`);
}

export async function benchLibrary() {
  const pgn = readCollection('library');
  if (!pgn) return [];
  const small = await measure([pgn]);
  const large = await measure([pgn, ...variantsOf(pgn, TIMES - 1)]);
  const growth = (['imported', 'exported'] as const).map((step) => {
    const [before, after] = [small, large].map((run) => (1000 * run[step].ms) / run.imported.games);
    return limited(`Time for each game ${step} at ${TIMES}×, against 1× and a fifth`, after, LINEAR * before, 'µs');
  });
  return [...small.rows, ...large.rows, ...growth, ...(await nearlyDoubled(large.dataDir))];
}
