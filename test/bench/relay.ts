// Times a move from one guest's socket to the other's, through `chuhe host` and through a relay that only copies bytes.
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { guestPacket } from '../../shared/protocol/messages';
import type { Packet } from '../../shared/protocol/packets';
import type { Stamp } from '../../shared/rooms/game/state';
import { START_FEN } from '../../shared/rules/fen';
import { startHost } from '../support/command';
import { startApp } from '../support/owner-socket';
import { median, open, seededGame, startBareRelay } from './wire';

const PLIES = 100;
const GAME = seededGame(PLIES);
const STRAY_SELECT: Packet = { kind: 'select', piece: 0 };
const GAP_MS = 20;
/** Games played first, at other tables, so that what is timed has been compiled. */
const WARMING_GAMES = 30;

/** Settles with the moment at which the bytes that complete a wanted packet arrived. */
function listenTo(socket: Socket) {
  const decoder = new Decoder('host', true);
  let waiting: { wanted: (packet: Packet) => boolean; resolve: (found: [number, Packet]) => void } | undefined;
  socket.on('data', (bytes) => {
    const now = performance.now();
    decoder.push(bytes);
    for (const packet of decoder.packets()) {
      if (packet.kind === 'heartbeat') socket.write(encode(packet));
      else if (waiting?.wanted(packet)) waiting.resolve([now, packet]);
    }
  });
  return (wanted: (packet: Packet) => boolean) =>
    new Promise<[number, Packet]>((resolve) => (waiting = { wanted, resolve }));
}

async function seatPair(port: number, greeting?: () => Packet[]) {
  const guests = [];
  while (guests.length < 2) {
    const socket = await open(port);
    const next = listenTo(socket);
    guests.push({ socket, next, started: next(({ kind }) => kind === 'start') });
    // Any first bytes spare a classic guest the second that a host waits for a knock.
    socket.write(Buffer.concat((greeting?.() ?? [STRAY_SELECT]).map(encode)));
    await pause(20);
  }
  return guests;
}

type Pair = Awaited<ReturnType<typeof seatPair>>;

async function timeMove(pair: Pair, ply: number, packets: Packet[]) {
  const bytes = Buffer.concat(packets.map(encode));
  // The receiver's own last move may still be on its way back to it.
  const revisionOf = (packet: Packet) => ('stamp' in packet ? packet.stamp?.revision : undefined);
  const isThisMove = (packet: Packet) => packet.kind === 'move' && revisionOf(packet) === revisionOf(packets[0]);
  const arrival = pair[1 - (ply % 2)].next(isThisMove);
  const sent = performance.now();
  pair[ply % 2].socket.write(bytes);
  const [arrived] = await arrival;
  return (arrived - sent) * 1000;
}

function packetsOf(move: (typeof GAME)[number], ply: number, first: Stamp | undefined): Packet[] {
  const stamp = first && { ...first, revision: first.revision + 1 + ply };
  return [
    { kind: 'select', piece: move.piece, stamp },
    { ...move, stamp },
  ];
}

/** Gives a fresh table once others have been played at. A bare relay starts no games. */
async function warmTable(port: number, isBare: boolean, greeting?: () => Packet[]) {
  for (let games = 0; ; games++) {
    const pair = await seatPair(port, greeting);
    const stamp = isBare ? undefined : (await pair[1].started)[1].stamp;
    if (games === WARMING_GAMES) return { pair, stamp };
    for (const [ply, move] of GAME.entries()) await timeMove(pair, ply, packetsOf(move, ply, stamp));
  }
}

async function compare(who: string, greeting?: () => Packet[]) {
  const bare = await warmTable(await startBareRelay(), true);
  const hosted = await warmTable((await startHost()).port, false, greeting);

  const times = { ours: [] as number[], bare: [] as number[] };
  for (const [ply, move] of GAME.entries()) {
    const packets = packetsOf(move, ply, hosted.stamp);
    // The two take turns, so that whatever else the machine is doing falls on both.
    await pause(GAP_MS);
    times.ours.push(await timeMove(hosted.pair, ply, packets));
    await pause(GAP_MS);
    times.bare.push(await timeMove(bare.pair, ply, packets));
  }
  const ratio = median(times.ours) / median(times.bare);
  return {
    what: `Median time for a select and a move to pass between ${who} (${PLIES} moves, ${GAP_MS} ms apart, warm)`,
    ours: `${median(times.ours).toFixed(0)} µs`,
    baseline: `${median(times.bare).toFixed(0)} µs, bare Node TCP relay`,
    ratio,
    target: 'at most 2.5',
    met: ratio <= 2.5,
  };
}

const hello = (): Packet[] => [
  { kind: 'knock' },
  guestPacket({ kind: 'hello', token: randomUUID(), name: '', resume: null }),
];

export async function benchRelay() {
  return [await compare('classic peers'), await compare('Chuhe guests', hello)];
}

/** A host cannot analyse during a game of its own, so the analysis is another copy's, on the same machine. */
export async function benchAnalysis() {
  const { api } = await startApp();
  const think = (ms: number) => api.think({ fen: START_FEN, moves: [], rules: null, ms, lines: 3 });
  await think(100);
  const { pair: hosted, stamp: first } = await warmTable((await startHost()).port, false, hello);
  const times = { quiet: [] as number[], analysing: [] as number[] };
  for (const [ply, move] of GAME.entries()) {
    // Ten moves of each in turn, so that the machine's other work falls on both.
    const isAnalysing = Math.floor(ply / 10) % 2 === 1;
    if (ply % 10 === 0) void (isAnalysing ? think(60_000) : api.think(null));
    await pause(ply % 10 === 0 ? 200 : GAP_MS);
    const stamp = { ...first!, revision: first!.revision + 1 + ply };
    times[isAnalysing ? 'analysing' : 'quiet'].push(await timeMove(hosted, ply, [{ ...move, stamp }]));
  }
  await api.think(null);
  const [busy, usual] = [median(times.analysing), median(times.quiet)];
  return [
    {
      what: 'Median relay time while analysis runs',
      ours: `${busy.toFixed(0)} µs`,
      baseline: `${usual.toFixed(0)} µs, with the engine idle`,
      ratio: busy / usual,
      target: 'at most 2',
      met: busy <= 2 * usual,
    },
  ];
}
