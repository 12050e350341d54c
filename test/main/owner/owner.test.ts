import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encode } from '../../../shared/protocol/encode';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves, twoApps, USUAL_REQUEST } from '../../support/app';
import { savedGames, temporaryFolder } from '../../support/command';
import { freePort, proxyTo, serve, silentPort } from '../../support/sockets';
import { RED_MATES } from '../../support/xiangqi';

async function throughProxy() {
  const [host, guest] = [new App(), new App()];
  const proxy = await proxyTo(await host.host({ terms: { ...DEFAULT_TERMS, takebacks: 'free' } }));
  await guest.join(proxy.port);
  await host.until(({ phase }) => phase === 'playing');
  return { host, guest, proxy };
}

test('two copies play a game, agree to a rematch with colours swapped, and keep the score', async () => {
  const { host, guest } = await twoApps();
  await guest.api.changeSettings({ name: ' Guest\n"one" ' });
  await playMoves(host, guest, RED_MATES);
  await guest.until(({ phase }) => phase === 'over');
  guest.say({ kind: 'offer', offer: 'rematch' });
  await host.until(({ table }) => table.offer?.kind === 'rematch');
  host.say({ kind: 'offer', offer: 'rematch' });
  await guest.until(({ phase }) => phase === 'playing');
  expect(guest.table.you).toEqual(['red']);
  expect(guest.table.seats).toMatchObject({ red: { name: 'Guest "one"', score: 0 }, black: { score: 1 } });
  for (const { dataDir } of [host, guest]) {
    await expect.poll(() => savedGames(dataDir)).toEqual([expect.stringContaining('[Black "Guest \\"one\\""]')]);
  }
});

test('between two copies, the five packets still travel as themselves, each behind a stamp', async () => {
  const { host, guest, proxy } = await throughProxy();
  host.send({ kind: 'select', piece: 15 });
  await guest.until(({ view }) => view.selection === 15);
  await playMoves(host, guest, ['h2e2', 'h9g7', 'b0c2']);
  await guest.until(({ moves }) => moves?.length === 3);
  guest.send({ kind: 'undo' });
  await guest.until(({ moves }) => moves?.length === 1);
  guest.send({ kind: 'resign', side: 'black' });
  await guest.until(({ phase }) => phase === 'over');

  const stamped = (...packets: string[]) => new RegExp(packets.map((hex) => `810800000001.{8}${hex}`).join('.*'));
  expect(proxy.toHost.toString('hex')).toMatch(/^01070117c0/);
  expect(proxy.toHost.toString('hex')).toMatch(stamped('02110202', '03', '0400'));
  expect(proxy.toGuest.toString('hex')).toMatch(/^8006434855484501/);
  expect(proxy.toGuest.toString('hex')).toMatch(stamped('0000', '010f', '020f0204', '8200', '03', '0400'));
});

test('on a shared screen one guest holds both seats, and takes back one ply', async () => {
  const app = new App();
  await app.api.playHere(DEFAULT_TERMS);
  await playMoves(app, app, ['h2e2', 'h9g7', 'b0c2']);
  await app.until(({ moves }) => moves?.length === 3);
  app.say({ kind: 'offer', offer: 'takeback' });
  await app.until(({ moves }) => moves?.length === 2);
  expect([app.table.you, app.state.session?.entrances]).toEqual([['red', 'black'], []]);
});

test('a random side is sometimes each', async () => {
  const app = new App();
  const sides = new Set();
  for (let tries = 0; tries < 40 && sides.size < 2; tries++) {
    await app.host({ side: 'random' });
    sides.add(app.table.you[0]);
  }
  expect(sides).toEqual(new Set(['red', 'black']));
});

describe('hosting', () => {
  test('on a port in use says so, and can take another', async () => {
    const { port } = await serve();
    const app = new App(temporaryFolder(), { port, webPort: port });
    const failure = await app.api.host(USUAL_REQUEST);
    expect([failure, app.state.session]).toEqual([{ ok: false, error: { code: 'port-in-use', port } }, null]);
    await new App().join(await app.host({ anyPort: true }));
  });

  test('shuts its doors when cancelled', async () => {
    const app = new App();
    const port = await app.host();
    await app.api.leave('ended');
    expect(await new App().failToJoin(`127.0.0.1:${port}`)).toBe('refused');
  });
});

describe('joining fails with its own reason:', () => {
  test.each([
    ['bad-address', async () => '127.0.0'],
    ['refused', async () => `localhost:${await freePort()}`],
    [
      'host-too-old',
      async () => `127.0.0.1:${(await serve((socket) => socket.write(encode({ kind: 'greeting', version: 0 })))).port}`,
    ],
    [
      'too-old',
      async () =>
        `127.0.0.1:${(await serve((socket) => socket.write(Buffer.of(...encode({ kind: 'greeting', version: 2 }), 0x42)))).port}`,
    ],
    ['not-a-host', async () => `127.0.0.1:${(await serve((socket) => socket.write('220 ready\r\n'))).port}`],
    ['closed', async () => `127.0.0.1:${(await serve((socket) => socket.end())).port}`],
  ])('%s', async (failure, address) => {
    const app = new App();
    expect(await app.failToJoin(await address())).toBe(failure);
    expect([app.state.session, app.state.recentHosts]).toEqual([null, []]);
  });

  test.runIf(process.platform === 'linux')('no-answer', async () => {
    expect(await new App().failToJoin(`127.0.0.1:${await silentPort()}`)).toBe('no-answer');
  });

  test.each([
    ['a snapshot that is not one', encode({ kind: 'message', body: { kind: 'snapshot', table: { id: 1 } } })],
    ['a move with no table', encode({ kind: 'move', piece: 0, to: 9 })],
    ['an unknown byte', Uint8Array.of(0x42)],
  ])('nonsense, after %s', async (_what, bytes) => {
    const { port } = await serve((socket) =>
      socket.write(Buffer.concat([encode({ kind: 'greeting', version: 1 }), bytes])),
    );
    expect(await new App().failToJoin(`127.0.0.1:${port}`)).toBe('nonsense');
  });
});

test('hosts that were joined are remembered, latest first and once each, and can be forgotten', async () => {
  const ports = [await new App().host(), await new App().host()];
  const guest = new App();
  for (const port of [ports[0], ports[1], ports[0]]) {
    await guest.join(port);
    await guest.until(({ state }) => state.recentHosts[0] === `127.0.0.1:${port}`);
  }
  expect(new App(guest.dataDir).owner.state.recentHosts).toEqual(ports.map((port) => `127.0.0.1:${port}`));
  await guest.api.forgetHost(`127.0.0.1:${ports[0]}`);
  expect(JSON.parse(readFileSync(`${guest.dataDir}/settings.json`, 'utf8')).recentHosts).toEqual([
    `127.0.0.1:${ports[1]}`,
  ]);
});

describe('when someone leaves', () => {
  test('a guest in mid-game: the game is filed, and the host waits for another', async () => {
    const { host, guest, port } = await twoApps();
    await playMoves(host, guest, ['h2e2']);
    await guest.until(({ moves }) => moves?.length === 1);
    await guest.api.leave('ended');
    await host.until(({ phase }) => phase === 'waiting');
    expect([host.view.lastEnded?.outcome?.reason, host.table.departure?.reason]).toEqual(['unfinished', 'left']);
    await expect.poll(() => savedGames(host.dataDir)).toHaveLength(1);
    await guest.join(port);
    await host.until(({ phase, moves }) => phase === 'playing' && moves?.length === 0);
  });

  test('the host: the guest is told, and keeps the game on its screen', async () => {
    const { host, guest } = await twoApps();
    await playMoves(host, guest, ['h2e2']);
    await host.api.leave('ended');
    await expect.poll(() => guest.connection).toEqual({ state: 'ended', reason: 'closed' });
    expect(guest.view.lastEnded?.game.plies).toHaveLength(1);
  });

  test('only the host may remove an opponent who is there', async () => {
    const { host, guest } = await twoApps();
    guest.say({ kind: 'dismiss' });
    await guest.until(({ refusals }) => refusals[0] === 'not-allowed');
    host.say({ kind: 'dismiss' });
    await expect.poll(() => guest.connection).toEqual({ state: 'ended', reason: 'removed' });
  });
});

test.each(['toHost', 'toGuest'] as const)('a move counts once when the link breaks losing bytes %s', async (way) => {
  const { host, guest, proxy } = await throughProxy();
  await playMoves(host, guest, ['h2e2']);
  await guest.until(({ moves }) => moves?.length === 1);
  proxy.losing[way] = true;
  guest.play('h9g7');
  await expect.poll(() => proxy[way].toString('hex')).toContain('02110202');
  proxy.cut();
  await host.until(({ table }) => table.seats.black?.absentMs != null);
  await guest.until(({ connection }) => connection?.state === 'reconnecting');

  await guest.until(({ moves, connection }) => connection?.state === 'connected' && moves?.length === 2);
  expect([host.moves, guest.moves, guest.refusals]).toEqual([['h2e2', 'h9g7'], ['h2e2', 'h9g7'], []]);
});

test('a link that goes silent is noticed by both, and the guest comes back by its token', async () => {
  const { host, guest, proxy } = await throughProxy();
  await playMoves(host, guest, ['h2e2']);
  await guest.until(({ moves }) => moves?.length === 1);
  proxy.losing = { toHost: true, toGuest: true };
  guest.play('h9g7');
  await host.until(({ table }) => table.seats.black?.absentMs != null);
  await guest.until(({ connection }) => connection?.state === 'reconnecting');
  const latecomer = new App();
  await latecomer.api.join({ address: host.state.session!.entrances[0].address });
  await latecomer.until(({ table }) => table?.you.length === 0);
  proxy.cut();
  await host.until(({ moves, table }) => moves?.length === 2 && table.seats.black?.absentMs === null);
});

test('what a host adds to a message, however deep, gets no further than the view', async () => {
  const { host, guest, proxy } = await throughProxy();
  const json = Buffer.from(`{"kind":"future","x":${'['.repeat(20_000)}${']'.repeat(20_000)}}`);
  const header = Buffer.of(0xc0, 0, 0, json.length >> 8, json.length & 0xff);
  proxy.sendToGuest(Buffer.concat([header, json]));
  await playMoves(host, guest, ['h2e2', 'h9g7']);
  await guest.until(({ moves }) => moves?.length === 2);
});
