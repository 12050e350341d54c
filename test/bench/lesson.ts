// A teacher's move on its way to 200 followers, against a bare server that passes the same bytes on to 200 sockets.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { connectToMain } from '../../shared/owner/channel';
import { guestPacket, hostPacket } from '../../shared/protocol/messages';
import { cleanUp, onCleanup, startHost } from '../support/command';
import { ownerChannel } from '../support/owner-socket';
import { bodyOf, Client } from './client';
import { median, percentile } from './wire';

const FOLLOWERS = 200;
const MOVES = { warming: 100, timed: 400, everyMs: 20 };
const RUNS = 3;
const LINES = ['h2e2', 'h2e2 h9g7'];

const BARE_BROADCAST = `
  const sockets = [];
  const server = require('node:net').createServer({ noDelay: true }, (socket) => {
    sockets.push(socket.on('error', () => {}));
    socket.on('data', (bytes) => sockets.forEach((each) => each !== socket && each.write(bytes)));
  });
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;

/** From the teacher's hand to each follower's socket. */
async function timeMoves(followers: Client[], show: (moves: string) => unknown) {
  const times: number[] = [];
  for (let count = 0; count < MOVES.warming + MOVES.timed; count++) {
    const [moves, sent] = [LINES[count % 2], performance.now()];
    const heard = followers.map(
      (follower) =>
        new Promise<number>((resolve) => {
          follower.onPacket = (packet, now) => bodyOf(packet).board?.['moves'] === moves && resolve(now - sent);
        }),
    );
    show(moves);
    const delays = await Promise.all(heard);
    if (count >= MOVES.warming) times.push(...delays);
    await pause(MOVES.everyMs);
  }
  await cleanUp();
  return percentile(times, 0.99);
}

async function connectAll(port: number) {
  const followers: Client[] = [];
  for (let count = 0; count < FOLLOWERS; count++) followers.push(await Client.overTcp(port));
  return followers;
}

async function runBare() {
  const server = spawn(process.execPath, ['-e', BARE_BROADCAST]);
  onCleanup(() => server.kill());
  const port = Number(String(await once(server.stdout, 'data')));
  const [followers, teacher] = [await connectAll(port), await Client.overTcp(port)];
  const board = { mode: 'follow', arrows: '', mover: null, isYours: false } as const;
  return timeMoves(followers, (moves) => teacher.send(hostPacket({ kind: 'personal', board: { ...board, moves } })));
}

async function runLesson() {
  const { port, output } = await startHost(['--club']);
  while (!/Console.*\n/.test(output.stdout)) await pause(10);
  const nothing = () => {};
  const channel = await ownerChannel(/only: (\S+)/.exec(output.stdout)![1]);
  const api = connectToMain(channel, { command: nothing, setState: nothing, setView: nothing });
  await api.attach();
  await api.teach({ kind: 'begin', title: 'Openings', items: [{ id: 'course/open-cannon' }] });
  const followers = await connectAll(port);
  for (const [at, follower] of followers.entries()) {
    follower.send(
      { kind: 'knock' },
      guestPacket({
        kind: 'hello',
        token: `pupil${at}`.padEnd(32, '-'),
        name: `Pupil ${at}`,
        resume: null,
        can: ['personal'],
      }),
    );
    await follower.next((packet) => bodyOf(packet).lesson !== undefined);
  }
  return timeMoves(followers, (moves) => api.teach({ kind: 'show', moves, arrows: '' }));
}

export async function benchLesson() {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push({ bare: await runBare(), ours: await runLesson() });
  const [ours, bare] = [median(runs.map((run) => run.ours)), median(runs.map((run) => run.bare))];
  return [
    {
      what: `99th-percentile time for a teacher's move to reach ${FOLLOWERS} followers (median of ${RUNS} runs)`,
      ours: `${ours.toFixed(2)} ms`,
      baseline: `${bare.toFixed(2)} ms, bare Node TCP broadcast`,
      ratio: ours / bare,
      target: 'at most 3',
      met: ours <= 3 * bare,
    },
  ];
}
