// The app against classic peers, as their host and as their guest.
import { describe, expect, test } from 'vitest';
import { DEFAULT_TERMS, PLAIN_TERMS } from '../../../shared/rooms/game/terms';
import { ODDS } from '../../../shared/rules/odds';
import { App, playMoves } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { onCleanup, savedGames, startHost } from '../../support/command';
import { proxyTo } from '../../support/sockets';
import { BLACK_MATES, RED_MATES } from '../../support/xiangqi';

async function hostFor(original: boolean, side: 'red' | 'black' = 'red') {
  const app = new App();
  const port = await app.host({ side, originalOpponent: original });
  const peer = await ClassicPeer.join(port, { original });
  onCleanup(() => peer.socket.destroy());
  await app.until(({ phase }) => phase === 'playing');
  return { app, peer, port };
}

async function guestOf(original: boolean, opening: (peer: ClassicPeer) => void = () => {}) {
  const { port, accepted } = await ClassicPeer.host({ original });
  const app = new App();
  await Promise.all([app.join(port), accepted.then(opening)]);
  const peer = await accepted;
  onCleanup(() => peer.socket.destroy());
  await app.until(({ phase }) => phase === 'playing');
  return { app, peer };
}

const ended = (app: App) => app.view.lastEnded?.outcome;

describe('as the host of a full peer', () => {
  test('undo works both ways, and the next game waits for Rematch', async () => {
    const { app, peer } = await hostFor(false);
    await playMoves(app, peer, ['a3a4', 'a6a5', 'i3i4']);
    await peer.until(({ moves }) => moves.length === 3);
    peer.undo();
    await app.until(({ moves }) => moves?.length === 1);
    app.send({ kind: 'undo' });
    await app.until(({ refusals }) => refusals[0] === 'not-your-turn');
    await playMoves(app, peer, ['i6i5']);
    await app.until(({ moves }) => moves?.length === 2);
    app.send({ kind: 'undo' });
    await app.until(({ moves }) => moves?.length === 0);

    await playMoves(app, peer, RED_MATES);
    await peer.until(({ moves }) => moves.length === RED_MATES.length);
    expect([ended(app), app.phase, peer.moves]).toEqual([{ winner: 'red', reason: 'checkmate' }, 'over', RED_MATES]);
    expect(peer.starts).toBe(1);

    app.say({ kind: 'offer', offer: 'rematch' });
    await peer.until(({ starts, colour }) => starts === 2 && colour === 'red');
    await playMoves(peer, app, RED_MATES);
    await peer.until(({ wins }) => wins === 1);
    expect([peer.heard.at(-1), peer.mishaps]).toEqual(['0400', []]);
    await app.until(({ table }) => table.seats.red?.score === 1 && table.seats.black?.score === 1);
  });

  test('its first move as the new Red starts the next game', async () => {
    const { app, peer } = await hostFor(false);
    app.send({ kind: 'resign', side: 'red' });
    await peer.until(({ wins }) => wins === 1);
    await playMoves(peer, app, ['h2e2', 'h9g7']);
    await peer.until(({ moves }) => moves.length === 2);
    expect([app.table.you, peer.heard]).toEqual([['black'], ['0000', '0401', '0111', '02110202']]);
  });

  test('the peer is told when it is Red, and its selection is shown', async () => {
    const { app, peer } = await hostFor(false, 'black');
    await peer.until(({ colour }) => colour === 'red');
    peer.send('01 0f');
    await app.until(({ view }) => view.selection === 15);
  });

  test('a silent connection can be removed, and a third is turned away until then', async () => {
    const { app, peer, port } = await hostFor(false);
    const third = await ClassicPeer.join(port);
    await third.until(({ closed }) => closed);
    expect(third.heard).toEqual([]);
    app.say({ kind: 'dismiss' });
    await peer.until(({ closed }) => closed);
    await new App().join(port);
    await app.until(({ phase }) => phase === 'playing');
  });

  test("an illegal move is its loss, and the host's screen is told why", async () => {
    const { app, peer } = await hostFor(false);
    await playMoves(app, peer, ['h2e2', 'h9h5']);
    await app.until(({ phase }) => phase === 'waiting');
    expect([ended(app), app.table.departure?.reason]).toEqual([
      { winner: 'red', reason: 'illegal-move' },
      'illegal-move',
    ]);
  });

  test('leaving in mid-game closes its link and files the game', async () => {
    const { app, peer } = await hostFor(false);
    await playMoves(app, peer, ['h2e2']);
    await app.api.leave('ended');
    await peer.until(({ closed }) => closed);
    await expect.poll(() => savedGames(app.dataDir)).toEqual([expect.stringContaining('[Termination "unfinished"]')]);
  });
});

test.each(['accept', 'decline'] as const)(
  'a host with other terms is asked before a plain game, and may %s',
  async (answer) => {
    const app = new App();
    const peer = await ClassicPeer.join(await app.host({ terms: { ...DEFAULT_TERMS, fen: ODDS.horse } }));
    await app.until(({ table }) => table.offer?.kind === 'plain-game');
    expect([app.phase, peer.heard]).toEqual(['waiting', []]);
    app.answer(answer);
    await peer.until(({ starts, closed }) => (answer === 'accept' ? starts === 1 : closed));
    await app.until(({ table }) => table.offer === null);
    expect(app.table.terms.fen).toBe(answer === 'accept' ? PLAIN_TERMS.fen : ODDS.horse);
    peer.socket.destroy();
  },
);

test('as the host of the original: Red whatever was asked, no start, and one game to a link', async () => {
  const { app, peer } = await hostFor(true, 'black');
  await playMoves(app, peer, ['h2e2']);
  await peer.until(({ isToMove }) => isToMove);
  peer.play('i6i5', 'b7');
  await playMoves(app, peer, RED_MATES.slice(2), 2);
  await peer.until(({ closed }) => closed);
  expect([peer.moves, peer.mishaps, ended(app)?.winner]).toEqual([RED_MATES, [], 'red']);
  await app.until(({ phase, table }) => phase === 'waiting' && table.departure?.reason === 'one-game');
});

describe('as the guest of the original', () => {
  test.each([
    ['loses', RED_MATES, 'red', '0400'],
    ['wins', BLACK_MATES, 'black', '021f0404'],
  ])('it waits as Black, %s a whole game, and the link closes', async (_result, moves, winner, lastHeard) => {
    const { app, peer } = await guestOf(true);
    expect([app.table.you, app.moves]).toEqual([['black'], []]);
    await playMoves(peer, app, moves);
    await peer.until(({ closed }) => closed);
    await app.until(({ connection }) => connection?.state === 'ended');
    expect([peer.moves, peer.mishaps, peer.heard.at(-1), ended(app)?.winner]).toEqual([moves, [], lastHeard, winner]);
    await expect.poll(() => savedGames(app.dataDir)).toHaveLength(1);
  });

  test('a move that comes before the knock has been waited out counts', async () => {
    const { app } = await guestOf(true, (peer) => peer.play('h2e2'));
    await app.until(({ moves }) => moves?.[0] === 'h2e2');
  });

  test('its illegal move is its loss', async () => {
    const { app, peer } = await guestOf(true);
    peer.play('a0e4');
    await app.until(({ connection }) => connection?.state === 'ended');
    expect(ended(app)).toEqual({ winner: 'black', reason: 'illegal-move' });
  });

  test('an unknown byte in mid-game ends the visit with its reason', async () => {
    const { app, peer } = await guestOf(true, (host) => host.play('h2e2'));
    peer.send('09');
    await app.until(({ connection }) => connection?.state === 'ended');
    expect([ended(app)?.reason, app.table.departure?.reason]).toEqual(['unfinished', 'bad-packet']);
  });
});

describe('as the guest of a full host', () => {
  test('it knocks, takes the side that a start names, and plays on through further starts', async () => {
    const { app, peer } = await guestOf(false, (host) => host.start('black'));
    await app.until(({ table }) => table.you[0] === 'red');
    await playMoves(app, peer, RED_MATES);
    await peer.until(({ moves }) => moves.length === RED_MATES.length);
    expect(peer.heard.slice(0, 2)).toEqual(['0107', '0117']);

    peer.resign();
    peer.start('red');
    await app.until(({ phase, table }) => phase === 'playing' && table.you[0] === 'black');
    await playMoves(peer, app, ['h2e2']);
    await app.until(({ moves }) => moves?.length === 1);
    app.send({ kind: 'resign', side: 'black' });
    await peer.until(({ wins }) => wins === 1);
    expect([peer.heard.at(-1), peer.closed, peer.mishaps]).toEqual(['0400', false, []]);
  });

  test('a start that names the side already held, or comes in mid-game, is ignored', async () => {
    const { app, peer } = await guestOf(false, (host) => host.start('red'));
    const { gameId } = app.table;
    peer.send('00 00');
    peer.play('h2e2');
    peer.send('00 01');
    await playMoves(peer, app, ['h9g7', 'b0c2'], 1);
    await app.until(({ moves }) => moves?.length === 3);
    expect([app.table.gameId, app.table.you]).toEqual([gameId, ['black']]);
  });

  test("the host's first move as the new Red starts the next game", async () => {
    const { app, peer } = await guestOf(false, (host) => host.start('black'));
    peer.resign();
    peer.play('h2e2');
    await app.until(({ moves, table }) => moves?.[0] === 'h2e2' && table.you[0] === 'black');
    expect(ended(app)).toEqual({ winner: 'red', reason: 'resignation' });
  });
});

test('when the knock is held up for over a second, both sides start over with the greeting', async () => {
  const host = new App();
  const proxy = await proxyTo(await host.host({ side: 'black' }));
  const guest = new App();
  await guest.api.changeSettings({ name: 'guest' });
  proxy.losing.toHost = true;
  await guest.join(proxy.port);
  await guest.until(({ table }) => table.you[0] === 'red');
  expect(host.table.seats.red?.name).toBe('');

  proxy.deliverLost();
  await host.until(({ table }) => table.seats.red?.name === 'guest');
  await guest.until(({ table }) => table.gameId === host.table.gameId);
  await playMoves(guest, host, ['h2e2', 'h9g7']);
  await guest.until(({ moves }) => moves?.length === 2);
});

test('at `chuhe host`, the game after one with a classic peer begins at once', async () => {
  const { port } = await startHost();
  const app = new App();
  await app.join(port);
  const peer = await ClassicPeer.join(port);
  await peer.until(({ starts }) => starts === 1);
  peer.resign();
  await app.until(({ phase, table }) => phase === 'playing' && table.you[0] === 'black');
  expect(ended(app)).toEqual({ winner: 'red', reason: 'resignation' });
});
