import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { elapse } from '../../../shared/rooms/game/progress';
import { leavingResigns } from '../../../shared/rooms/game/state';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App, playMoves, twoApps } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { ClubGuest, openClub } from '../../support/club';
import { savedGames, temporaryFolder } from '../../support/command';
import { proxyTo } from '../../support/sockets';
import { timed } from '../../support/table';
import { RED_MATES } from '../../support/xiangqi';

const endingsIn = ({ dataDir }: App) =>
  savedGames(dataDir).map((pgn) => /Result "(.*)"[^]*Termination "(.*)"/.exec(pgn)!.slice(1).join(' '));

async function expectFiled(apps: App[], ...endings: string[]) {
  for (const app of apps) await expect.poll(() => endingsIn(app)).toEqual(endings);
}

async function underWay(plies = 2) {
  const game = await twoApps();
  await playMoves(game.host, game.guest, RED_MATES.slice(0, plies));
  for (const app of [game.host, game.guest]) await app.until(({ moves }) => moves?.length === plies);
  return game;
}

describe('once both have moved,', () => {
  test.each([
    ['a guest who leaves', '1-0', ({ guest }) => guest.api.leave('ended')],
    [
      'a guest who gives another reason for leaving',
      '1-0',
      ({ guest }) => guest.request({ kind: 'leave', reason: 'disconnected' }),
    ],
    ['a host who leaves', '0-1', ({ host }) => host.api.leave('ended')],
    ['a host who removes its opponent', '0-1', ({ host }) => host.say({ kind: 'dismiss' })],
  ])('%s has resigned', async (who, result, leave) => {
    const game = await underWay();
    await leave(game);
    await expectFiled(who.includes('reason') ? [game.host] : [game.host, game.guest], `${result} resignation`);
  });

  test('so has a host who closes the app and then gives the game up, as its guest hears on coming back', async () => {
    const { host, guest, port } = await underWay();
    await host.owner.close();
    const again = new App(host.dataDir, { port, webPort: 0 });
    await again.until(({ state }) => state?.savedGames[0].wouldResign);
    await again.api.abandonGame(again.state.savedGames[0].id);
    await again.host();
    await expectFiled([again, guest], '0-1 resignation');
  });

  test('so has a host who adjourns in a moment when its guest is away, and then gives the game up', async () => {
    const { host, guest } = await underWay();
    await guest.owner.close();
    await host.until(({ table }) => table.seats.black?.absentMs !== null);
    host.say({ kind: 'adjourn' });
    await host.api.leave('kept');
    await host.api.abandonGame(host.state.savedGames[0].id);
    await expectFiled([host], '0-1 resignation');
  });

  test('a host who closed the app cannot wait out the guest that it sent away', async () => {
    const { host, guest } = await underWay();
    await host.api.leave('kept');
    await guest.owner.close();
    for (const _ of [1, 2]) await host.api.leave('kept').then(() => host.api.continueGame(host.state.savedGames[0].id));
    await host.until(({ table }) => table);
    expect(leavingResigns(elapse(host.table, host.table.asOf + 3600_000), 'red')).toBe(true);
  });

  test('so has a member of a club who stands up', async () => {
    const { organiser, port } = await openClub();
    const guests = [await ClubGuest.enter(port), await ClubGuest.enter(port)];
    for (const guest of guests) {
      guest.ask({ kind: 'seek' });
      await guest.until(({ table }) => table);
    }
    await playMoves(guests[0], guests[1], ['h2e2', 'h9g7']);
    await guests[0].until(({ moves }) => moves.length === 2);
    guests[0].ask({ kind: 'stand' });
    await expectFiled([organiser], '0-1 resignation');
  });

  test.each([
    ['void', ['* unfinished'], 0],
    ['adjourn', [], 1],
  ] as const)('the other may agree to %s the game', async (offer, endings, kept) => {
    const { host, guest } = await underWay();
    guest.say({ kind: 'offer', offer });
    await host.until(({ table }) => table.offer?.kind === offer);
    host.answer('accept');
    await guest.until(({ table }) => table.outcome ?? table.pause);
    for (const app of [guest, host]) await app.api.leave('kept');
    await expectFiled([host, guest], ...endings);
    expect(host.state.savedGames.filter(({ wouldResign }) => !wouldResign)).toHaveLength(kept);
  });

  test.each([
    ['that vanishes leaves the game unfinished', '* unfinished', (_host, peer) => peer.socket.destroy()],
    ['is owed a resignation like anyone else', '0-1 resignation', (host) => host.api.leave('ended')],
  ])('a classic peer %s', async (_what, ending, end) => {
    const host = new App();
    const peer = await ClassicPeer.join(await host.host());
    await peer.until(({ starts }) => starts === 1);
    await playMoves(host, peer, ['h2e2', 'h9g7']);
    await host.until(({ moves }) => moves?.length === 2);
    await end(host, peer);
    await expectFiled([host], ending);
  });
});

test('a game that both agreed to adjourn is not resigned by the one who comes back to it alone', async () => {
  const { host, guest } = await underWay();
  guest.say({ kind: 'offer', offer: 'adjourn' });
  await host.until(({ table }) => table.offer);
  host.answer('accept');
  await guest.until(({ table }) => table.pause);
  for (const app of [guest, host]) await app.api.leave('kept');
  await host.api.continueGame(host.state.savedGames[0].id);
  await host.api.leave('ended');
  await expectFiled([host], '* unfinished');
});

test('a host that crashes after its guest has gone does not resign by giving the game up', async () => {
  const { host, guest } = await underWay();
  await guest.owner.close();
  await host.until(({ table }) => table.seats.black?.absentMs !== null);
  const crashed = temporaryFolder();
  cpSync(host.dataDir, crashed, { recursive: true });
  expect(new App(crashed).owner.state.savedGames).toMatchObject([{ wouldResign: false }]);
});

test('before both have moved, leaving costs nothing', async () => {
  const { host, guest } = await underWay(1);
  await guest.api.leave('ended');
  await expectFiled([host, guest], '* unfinished');
});

test('a guest that gives up a game while it is cut off takes the result from the host when it next joins', async () => {
  const [host, guest] = [new App(), new App()];
  const proxy = await proxyTo(await host.host({ terms: { ...DEFAULT_TERMS, ...timed('increment', 600, 0, 3) } }));
  await guest.join(proxy.port);
  await host.until(({ phase }) => phase === 'playing');
  await playMoves(host, guest, RED_MATES.slice(0, 3));
  await guest.until(({ moves }) => moves?.length === 3);
  proxy.losing = { toHost: true, toGuest: true };
  await guest.until(({ connection }) => connection?.state === 'reconnecting');
  await guest.api.leave('ended');
  await expectFiled([host], '1-0 timeout');
  await expectFiled([guest], '* unfinished');
  expect(guest.state.savedGames).toEqual([]);
  proxy.cut();
  await guest.join(proxy.port);
  await expectFiled([guest], '1-0 timeout');
});

test('a seat that is kept is not given to a newcomer, so the score stands', async () => {
  const [host, guest, newcomer] = [new App(), new App(), new App()];
  const port = await host.host();
  const proxy = await proxyTo(port);
  await guest.join(proxy.port);
  await host.until(({ phase }) => phase === 'playing');
  guest.send({ kind: 'resign', side: 'black' });
  for (const app of [guest, host]) await app.until(({ phase }) => phase === 'over');
  for (const app of [guest, host]) app.say({ kind: 'offer', offer: 'rematch' });
  await guest.until(({ phase }) => phase === 'playing');
  proxy.losing = { toHost: true, toGuest: true };
  await host.until(({ table }) => table.seats.red?.absentMs !== null);
  await newcomer.join(port);
  proxy.cut();
  await host.until(({ table }) => table.seats.red?.absentMs === null);
  expect([newcomer.table.you, host.table.seats.black?.score]).toEqual([[], 1]);
});
