import { describe, expect, test } from 'vitest';
import { encode } from '../../../shared/protocol/encode';
import { guestPacket } from '../../../shared/protocol/messages';
import { makeFen } from '../../../shared/rules/fen';
import { App, playMoves, twoApps } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { savedGames, startHost } from '../../support/command';
import { proxyTo, rawClient } from '../../support/sockets';
import { RED_MATES } from '../../support/xiangqi';

async function withSpectator() {
  const apps = await twoApps();
  const spectator = new App();
  await spectator.api.changeSettings({ name: 'Kibitzer' });
  await spectator.join(apps.port);
  return { ...apps, spectator };
}

const chatOf = ({ view }: App) => view.chat.map(({ remark }) => ('text' in remark ? remark.text : `:${remark.phrase}`));

describe('a spectator', () => {
  test('comes in mid-game, follows a takeback, and keeps no record', async () => {
    const { host, guest, port } = await twoApps();
    await playMoves(host, guest, ['h2e2', 'h9g7', 'b0c2']);
    const spectator = new App();
    await spectator.join(port);
    await host.until(({ moves }) => moves?.length === 3);
    host.say({ kind: 'offer', offer: 'takeback' });
    await guest.until(({ table }) => table.offer);
    guest.answer('accept');
    for (const app of [host, guest, spectator]) await expect.poll(() => app.moves).toEqual(['h2e2', 'h9g7']);
    expect(makeFen(spectator.table.game.position)).toBe(makeFen(host.table.game.position));
    expect([spectator.table.you, spectator.owner.hasLiveGame]).toEqual([[], false]);

    await spectator.api.leave('kept');
    await host.until(({ view }) => view.audience.count === 0);
    expect([spectator.state.savedGames, savedGames(spectator.dataDir), host.phase]).toEqual([[], [], 'playing']);
  });

  test("can do nothing to the game, and no guest can do the host's part", async () => {
    const { host, guest, spectator } = await withSpectator();
    await host.until(({ view }) => view.audience.count === 1);
    spectator.play('h2e2');
    spectator.send({ kind: 'resign', side: 'red' });
    spectator.say({ kind: 'offer', offer: 'draw' });
    spectator.say({ kind: 'dismiss' });
    spectator.say({ kind: 'sit' });
    guest.say({ kind: 'limit-chat', rule: 'off' });
    guest.say({ kind: 'remove', id: host.view.audience.watchers[0].id });
    guest.say({ kind: 'admit', id: 1, isWelcome: true });
    await expect.poll(() => spectator.refusals).toEqual([...Array(4).fill('not-seated'), 'not-now']);
    await expect.poll(() => guest.refusals).toEqual(Array(3).fill('not-allowed'));
    expect(host.table).toMatchObject({
      revision: guest.table.revision,
      outcome: null,
      offer: null,
      policy: { chat: 'free' },
    });
    expect([host.view.audience.watchers[0].name, guest.view.audience]).toEqual([
      'Kibitzer',
      { count: 1, watchers: [] },
    ]);
  });

  test('whose link drops is not seated by coming back, but can take a seat that is free', async () => {
    const { host, guest, port } = await twoApps();
    const [proxy, spectator] = [await proxyTo(port), new App()];
    await spectator.join(proxy.port);
    await guest.api.leave('ended');
    await spectator.until(({ phase }) => phase === 'waiting');
    proxy.cut();
    await spectator.until(({ connection }) => connection?.state === 'reconnecting');
    await spectator.until(({ connection }) => connection?.state === 'connected');
    expect(spectator.table.you).toEqual([]);
    spectator.say({ kind: 'sit' });
    await host.until(({ phase, view }) => phase === 'playing' && view.audience.count === 0);
    await spectator.until(({ table }) => table.you[0] === 'black');
  });

  test('who is removed comes back only if the host agrees', async () => {
    const { host, spectator, port } = await withSpectator();
    const answer = async (isWelcome: boolean) => {
      await spectator.api.join({ address: `127.0.0.1:${port}` });
      await spectator.until(({ connection }) => connection?.state === 'at-door');
      await expect.poll(() => host.view.applicants).toMatchObject([{ name: 'Kibitzer', reason: 'removed' }]);
      expect(spectator.view.table).toBeNull();
      host.say({ kind: 'admit', id: host.view.applicants[0].id, isWelcome });
    };
    const remove = async () => {
      await host.until(({ view }) => view.audience.count === 1);
      host.say({ kind: 'remove', id: host.view.audience.watchers[0].id });
      await expect.poll(() => spectator.connection).toEqual({ state: 'ended', reason: 'removed' });
    };
    await remove();
    await answer(true);
    await remove();
    await answer(false);
    await expect.poll(() => spectator.connection).toEqual({ state: 'ended', reason: 'turned-away' });
    expect(await spectator.failToJoin(`127.0.0.1:${port}`)).toBe('turned-away');
  });
});

describe('chat', () => {
  test("a spectator's reaches the players only after the game, even one who reconnects", async () => {
    const host = new App();
    const port = await host.host();
    const [proxy, guest, spectator] = [await proxyTo(port), new App(), new App()];
    await guest.join(proxy.port);
    await spectator.join(port);
    spectator.say({ kind: 'say', remark: { text: 'Use the cannon' } });
    await spectator.until(({ view }) => view.chat.length === 1);
    proxy.cut();
    await host.until(({ table }) => table.seats.black?.absentMs != null);
    await host.until(({ table }) => table.seats.black?.absentMs === null);
    host.say({ kind: 'say', remark: { phrase: 'good-luck' } });
    await expect.poll(() => [host, guest].map(chatOf)).toEqual([[':good-luck'], [':good-luck']]);
    expect(proxy.toGuest.toString()).not.toContain('Use the cannon');

    await playMoves(host, guest, RED_MATES);
    for (const app of [host, guest, spectator])
      await expect.poll(() => chatOf(app)).toEqual(['Use the cannon', ':good-luck']);
  });

  test('is one clean, short line, five at a time, within what the host allows', async () => {
    const { host, guest } = await twoApps();
    guest.say({ kind: 'say', remark: { text: `a\n\u001b\u202e${'b'.repeat(500)}` } });
    await expect.poll(() => chatOf(host)).toEqual([`a ${'b'.repeat(198)}`]);
    host.say({ kind: 'limit-chat', rule: 'phrases' });
    await guest.until(({ table }) => table.policy.chat === 'phrases');
    guest.say({ kind: 'say', remark: { text: 'free words' } });
    for (let count = 0; count < 5; count++) guest.say({ kind: 'say', remark: { phrase: 'hello' } });
    await expect.poll(() => guest.refusals).toEqual(['not-allowed', 'too-fast']);
    host.say({ kind: 'limit-chat', rule: 'off' });
    host.say({ kind: 'say', remark: { phrase: 'bye' } });
    await expect.poll(() => host.refusals).toEqual(['not-allowed']);
    expect(chatOf(host)).toHaveLength(5);
  });
});

describe('a join code', () => {
  async function lockedHost() {
    const host = new App();
    const port = await host.host({ needsCode: true, chatRule: 'phrases' });
    return { host, port, code: host.state.session!.code!, address: `127.0.0.1:${port}` };
  }

  test('is asked for, checked, and taken as people type it', async () => {
    const { host, port, code, address } = await lockedHost();
    const guest = new App();
    expect(code).toMatch(/^\d{6}$/);
    expect([await guest.failToJoin(address), await guest.failToJoin(address, '1')]).toEqual([
      'code-needed',
      'wrong-code',
    ]);
    expect(host.phase).toBe('waiting');
    await guest.join(
      port,
      code.replace(/\d/g, (digit) => `${'０１２３４５６７８９'[Number(digit)]} `),
    );
    expect(guest.table.you).toEqual(['black']);
  });

  test('comes with a pasted web link, whatever the two ports are', async () => {
    const { host, address } = await lockedHost();
    const guest = new App();
    await guest.api.join({ address: host.state.session!.entrances[0].webLink, code: 'left over' });
    await guest.until(({ phase, state }) => phase === 'playing' && state.recentHosts[0] === address);
  });

  test('and the chat rule hold when the game is continued', async () => {
    const { host, port, code, address } = await lockedHost();
    const guest = new App();
    await guest.join(port, code);
    await playMoves(host, guest, ['h2e2']);
    guest.say({ kind: 'say', remark: { phrase: 'hello' } });
    await guest.until(({ moves, view }) => moves?.length === 1 && view.chat.length === 1);
    await host.api.leave('kept');
    await host.api.continueGame(host.state.savedGames[0].id);
    await host.until(({ table }) => table?.pause === null);
    expect([host.state.session!.code, host.table.policy.chat]).toEqual([code, 'phrases']);
    await guest.until(({ view }) => view.chat.length === 0);
    expect(await new App().failToJoin(address)).toBe('code-needed');
  });

  test.each([true, false])(
    'keeps a classic guest waiting, told nothing, for the host to answer %s',
    async (isWelcome) => {
      const { host, port, code } = await lockedHost();
      const peer = await ClassicPeer.join(port);
      await expect.poll(() => host.view.applicants).toMatchObject([{ address: '127.0.0.1', reason: 'classic' }]);
      await (await ClassicPeer.join(port)).until(({ closed }) => closed);
      expect([peer.heard, host.table.seats.black]).toEqual([[], null]);
      host.say({ kind: 'admit', id: host.view.applicants[0].id, isWelcome });
      await peer.until(({ starts, closed }) => (isWelcome ? starts === 1 : closed));
      await host.until(({ view }) => view.applicants.length === 0);
      expect(host.phase).toBe(isWelcome ? 'playing' : 'waiting');
      await new App().join(port, code);
    },
  );

  test('can be set for `chuhe host`, which has nobody to ask about a classic guest', async () => {
    const { port, link } = await startHost(['--code', '4321', '--chat', 'off']);
    expect(link).toMatch(/#code=4321$/);
    await (await ClassicPeer.join(port)).until(({ closed }) => closed);
    const guest = new App();
    await guest.join(port, '4321');
    expect(guest.table.policy.chat).toBe('off');
  });
});

test('a guest of a version that is too old is told so', async () => {
  const client = await rawClient(await new App().host());
  const hello = guestPacket({ kind: 'hello', version: 0, token: 'a'.repeat(16), name: '', resume: null });
  client.socket.write(Buffer.concat([encode({ kind: 'knock' }), encode(hello)]));
  await expect.poll(() => client.closed).toBe(true);
  expect(client.received.toString()).toContain('"reason":"too-old"');
});

test("no guest is ever sent another's token", async () => {
  const host = new App();
  const port = await host.host();
  const [first, second] = [await proxyTo(port), await proxyTo(port)];
  const [guest, spectator] = [new App(), new App()];
  await guest.join(first.port);
  await spectator.join(second.port);
  guest.say({ kind: 'say', remark: { phrase: 'hello' } });
  await spectator.until(({ view }) => view.chat.length === 1);
  const token = /[0-9a-f]{32}/;
  expect(first.toHost.toString()).toMatch(token);
  for (const proxy of [first, second]) expect(proxy.toGuest.toString()).not.toMatch(token);
});

test('a burst of changes of name is thinned out, and the last one holds', async () => {
  const host = new App();
  const [proxy, guest] = [await proxyTo(await host.host()), new App()];
  await guest.join(proxy.port);
  for (let count = 1; count <= 100; count++) guest.say({ kind: 'rename', name: `name ${count}` });
  await guest.until(({ table }) => table.seats.black?.name === 'name 100');
  expect(proxy.toGuest.toString().match(/name \d+/g)!.length).toBeLessThan(20);
});
