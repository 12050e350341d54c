// Whether `chuhe host` grows with the games that it has carried.
import { setTimeout as pause } from 'node:timers/promises';
import { guestPacket } from '../../shared/protocol/messages';
import { savedGames } from '../support/command';
import { bodyOf, Client } from './client';
import { startInspectedHost } from './heap';
import { seededGame } from './wire';

const PLIES = 60;
const GAMES = [1, 2, 3, 4, 5].map((seed) => seededGame(PLIES, seed));

/** Two new guests come, play to a resignation, and go. */
async function playGame(port: number, number: number) {
  const seats = [await Client.overTcp(port), await Client.overTcp(port)];
  seats[0].enter(`red${number}`);
  await seats[0].next((packet) => bodyOf(packet).kind === 'snapshot');
  seats[1].enter(`black${number}`);
  const first = (await seats[1].next(({ kind }) => kind === 'start')).stamp!;
  const stampAt = (ply: number) => ({ ...first, revision: first.revision + 1 + ply });
  for (const [ply, move] of GAMES[number % GAMES.length].entries()) {
    seats[ply % 2].send({ ...move, stamp: stampAt(ply) });
    await seats[1 - (ply % 2)].next(({ kind, stamp }) => kind === 'move' && stamp?.revision === stampAt(ply).revision);
  }
  seats[0].send({ kind: 'resign', side: 'red', stamp: stampAt(PLIES) });
  await seats[1].next(({ kind }) => kind === 'resign');
  for (const seat of seats) seat.send(guestPacket({ kind: 'leave', reason: 'left' }));
  await Promise.all(seats.map((seat) => seat.closed));
}

export async function benchEndurance() {
  const { port, dataDir, liveHeapMb } = await startInspectedHost();
  const sizes: number[] = [];
  let played = 0;
  for (const count of [100, 1000]) {
    while (played < count) await playGame(port, played++);
    while (savedGames(dataDir).length < count) await pause(100);
    sizes.push(await liveHeapMb());
  }
  const [early, late] = sizes;
  return [
    {
      what: `A host's live heap after 1,000 games of ${PLIES} plies, each between new guests`,
      ours: `${late.toFixed(1)} MB`,
      baseline: `${early.toFixed(1)} MB, after 100`,
      ratio: late / early,
      target: 'at most 1.2',
      met: late <= 1.2 * early,
    },
  ];
}
