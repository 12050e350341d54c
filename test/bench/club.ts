// Loads `chuhe host --club` with many tables and walls, and a bare relay with the same moves.
import { setTimeout as pause } from 'node:timers/promises';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { cleanUp } from '../support/command';
import { bodyOf, Client } from './client';
import { startInspectedHost } from './heap';
import { cpuMs, peakMb } from './processes';
import { median, percentile, seededGame, startBareRelay } from './wire';

const SECONDS = { warming: 10, timed: 20 };
const WALLS = { count: 20, tables: 24 };
const RUNS = 3;
const TIME = { mainMs: 600_000, extraMs: 5000 };
const TERMS = { ...DEFAULT_TERMS, timeControl: { kind: 'increment', byChair: [TIME, TIME] } } as const;

type Table = { seats: Client[]; stamp: { table: number; revision: number } };

async function seatAtClub(port: number, number: number): Promise<Table> {
  const seats = [await Client.overTcp(port), await Client.overTcp(port)];
  seats[0].enter(`red${number}`, { kind: 'open', terms: TERMS });
  const { id } = bodyOf(await seats[0].next((packet) => bodyOf(packet).kind === 'snapshot')).table;
  seats[1].enter(`black${number}`, { kind: 'join', table: id });
  return { seats, stamp: (await seats[1].next(({ kind }) => kind === 'start')).stamp! };
}

const GAMES = [1, 2, 3, 4, 5].map((seed) => seededGame(SECONDS.warming + SECONDS.timed, seed));

/** Each table moves once a second, at its own moment in the second. */
async function playAll(tables: Table[], onWarm: () => void) {
  const times: number[] = [];
  let lost = 0;
  const begun = performance.now();
  setTimeout(onWarm, SECONDS.warming * 1000);
  await Promise.all(
    tables.map(async ({ seats, stamp }, at) => {
      for (const [ply, move] of GAMES[at % GAMES.length].entries()) {
        await pause(begun + 1000 * (ply + at / tables.length) - performance.now());
        const stamped = { ...stamp, revision: stamp.revision + 1 + ply };
        const sent = performance.now();
        lost++;
        seats[1 - (ply % 2)].onPacket = (packet, now) => {
          if (packet.kind !== 'move' || packet.piece !== move.piece || packet.stamp?.revision !== stamped.revision)
            return;
          lost--;
          if (ply >= SECONDS.warming) times.push((now - sent) * 1000);
        };
        seats[ply % 2].send({ kind: 'select', piece: move.piece, stamp: stamped }, { ...move, stamp: stamped });
      }
    }),
  );
  await pause(100);
  return { lost, p99: percentile(times, 0.99), moves: times.length };
}

async function runBare(count: number) {
  const port = await startBareRelay();
  const tables: Table[] = [];
  for (let table = 0; table < count; table++)
    tables.push({ seats: [await Client.overTcp(port), await Client.overTcp(port)], stamp: { table, revision: 0 } });
  const result = await playAll(tables, () => {});
  await cleanUp();
  return result;
}

async function runClub(count: number) {
  const { port, link, child, liveHeapMb } = await startInspectedHost(['--club']);
  const cpuMicros = () => 1000 * cpuMs([child.pid!]);
  const tables: Table[] = [];
  for (let number = 0; number < count; number++) tables.push(await seatAtClub(port, number));
  const updates = Array.from({ length: WALLS.count }, () => 0);
  for (const at of updates.keys()) {
    const wall = await Client.overWeb(link);
    const from = (at % Math.floor(count / WALLS.tables)) * WALLS.tables;
    wall.enter(`wall${at}`, { kind: 'look', from, count: WALLS.tables, isWall: true });
    wall.onPacket = (packet) => (updates[at] += (bodyOf(packet).changed as unknown[] | undefined)?.length ?? 0);
  }
  let cpuBefore = 0;
  const result = await playAll(tables, () => (cpuBefore = cpuMicros()));
  const cpuPerMove = (cpuMicros() - cpuBefore) / result.moves;
  const peak = peakMb(child.pid!);
  if (Math.min(...updates) < WALLS.tables * SECONDS.timed) throw new Error('A wall was not kept up to date');
  const live = await liveHeapMb();
  await cleanUp();
  return { ...result, cpuPerMove, peak, live };
}

export async function benchClub() {
  const runs = [];
  for (let run = 0; run < RUNS; run++)
    runs.push({ bare: await runBare(500), large: await runClub(500), small: await runClub(50) });
  const [ours, bare] = [median(runs.map(({ large }) => large.p99)), median(runs.map((run) => run.bare.p99))];
  const [large, small] = [
    median(runs.map((run) => run.large.cpuPerMove)),
    median(runs.map((run) => run.small.cpuPerMove)),
  ];
  const lost = runs.reduce((sum, run) => sum + run.large.lost + run.small.lost, 0);
  const peak = Math.max(...runs.map((run) => run.large.peak));
  const live = Math.max(...runs.map((run) => run.large.live));
  return [
    {
      what: `99th-percentile relay time at 500 tables with ${WALLS.count} walls (median of ${RUNS} runs)`,
      ours: `${ours.toFixed(0)} µs, with ${lost} moves lost`,
      baseline: `${bare.toFixed(0)} µs, bare Node TCP relay`,
      ratio: ours / bare,
      target: 'at most 5, and none lost',
      met: ours <= 5 * bare && lost === 0,
    },
    {
      what: "The host's CPU time for a move at 500 tables",
      ours: `${large.toFixed(0)} µs`,
      baseline: `${small.toFixed(0)} µs, at 50 tables`,
      ratio: large / small,
      target: 'at most 1.2',
      met: large <= 1.2 * small,
    },
    {
      what: "The host's peak memory at 500 tables",
      ours: `${peak.toFixed(0)} MB resident, with a live heap of ${live.toFixed(0)} MB`,
      baseline: '200 MB, the limit',
      ratio: peak / 200,
      target: 'under 1',
      met: peak < 200,
    },
  ];
}
