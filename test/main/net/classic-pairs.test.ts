// Classic guests playing each other through a real `chuhe host`.
import { describe, expect, test } from 'vitest';
import { makeIccs } from '../../../shared/notation/iccs';
import { hasLegalMove, legalMoves, play, START } from '../../../shared/rules/position';
import { App, playMoves } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { onCleanup, savedGames, startHost } from '../../support/command';
import { seededRandom } from '../../support/random';
import { rawClient } from '../../support/sockets';
import { BLACK_MATES, RED_MATES } from '../../support/xiangqi';

async function silentPeer(port: number, options = {}) {
  const peer = await ClassicPeer.join(port, options);
  onCleanup(() => peer.socket.destroy());
  return peer;
}

/** A guest's start is ignored, but it shows at once that the guest is a classic one. */
async function peerAt(port: number) {
  const peer = await silentPeer(port);
  peer.send('00 00');
  return peer;
}

async function pairAt(port: number) {
  const peers = [await peerAt(port), await peerAt(port)];
  await Promise.all(peers.map((peer) => peer.until(({ starts }) => starts === 1)));
  const [red, black] = peers[0].colour === 'red' ? peers : peers.reverse();
  return { red, black };
}

async function seatedPair(moves: string[] = []) {
  const host = await startHost();
  const { red, black } = await pairAt(host.port);
  await playMoves(red, black, moves);
  await Promise.all([red, black].map((peer) => peer.until((each) => each.moves.length === moves.length)));
  return { host, red, black };
}

async function expectFiled(dataDir: string, ...parts: string[]) {
  await expect.poll(() => savedGames(dataDir)).toHaveLength(1);
  for (const part of parts) expect(savedGames(dataDir)[0]).toContain(part);
}

test('two silent guests are seated in order, and the five packets pass byte for byte', async () => {
  const { port } = await startHost();
  const [red, black] = [await silentPeer(port), await silentPeer(port)];
  await red.until(({ starts }) => starts === 1);
  red.send('01 0f 02 0f 02 04');
  await black.until(({ heard }) => heard.length === 3);
  black.send('01 11 02 11 02 02');
  await red.until(({ heard }) => heard.length === 3);
  red.moves = ['h2e2', 'h9g7'];
  black.moves = ['h2e2', 'h9g7'];
  red.send('03 04 01');
  await Promise.all([red, black].map((peer) => peer.until(({ starts }) => starts === 2)));
  expect(red.heard).toEqual(['0001', '0111', '02110202', '0000']);
  expect(black.heard).toEqual(['0000', '010f', '020f0204', '03', '0401', '0001']);
});

test('whole games follow one another at once, colours swapped, and each winner is sent resign', async () => {
  const { host, red: first, black: second } = await seatedPair();
  await playMoves(first, second, RED_MATES);
  await Promise.all([first, second].map((peer) => peer.until(({ starts }) => starts === 2)));
  expect([first.heard.slice(-2), second.heard.slice(-2)]).toEqual([
    ['0400', '0000'],
    ['02060404', '0001'],
  ]);

  await playMoves(second, first, BLACK_MATES);
  await first.until(({ starts }) => starts === 3);
  expect([first.wins, second.wins, first.colour, first.mishaps, second.mishaps]).toEqual([2, 0, 'red', [], []]);
  await expect.poll(() => savedGames(host.dataDir)).toHaveLength(2);
  expect(savedGames(host.dataDir).map((pgn) => /Result "(.*)"/.exec(pgn)![1])).toEqual(['1-0', '0-1']);
});

test('a long seeded game with undos, sent in random pieces, leaves one board', async () => {
  const { red, black } = await seatedPair();
  const random = seededRandom(3);
  for (const { socket } of [red, black]) {
    const write = socket.write.bind(socket);
    let sent = Promise.resolve();
    socket.write = (bytes: Buffer) => {
      const cut = random.below(bytes.length + 1);
      for (const piece of [bytes.subarray(0, cut), bytes.subarray(cut)]) {
        sent = sent.then(() => new Promise((resolve) => write(piece, () => setImmediate(resolve))));
      }
      return true;
    };
  }
  const positions = [START];
  for (let turn = 0; turn < 120; turn++) {
    const position = positions.at(-1)!;
    const [mover, waiter] = position.turn === 'red' ? [red, black] : [black, red];
    const move = random.pick(legalMoves(position).filter((each) => hasLegalMove(play(position, each))));
    if (positions.length > 2 && random.below(8) === 0) {
      mover.undo();
      positions.length -= 2;
    } else {
      mover.play(makeIccs(move));
      positions.push(play(position, move));
    }
    await waiter.until(({ moves }) => moves.length === positions.length - 1);
    expect(waiter.moves).toEqual(mover.moves);
  }
  expect([...red.mishaps, ...black.mishaps]).toEqual([]);
});

test.each([
  ['with no select', '02 0f 02 04', ['010f', '020f0204']],
  ['after a select of another piece', '01 00 02 0f 02 04', ['0100', '010f', '020f0204']],
])('a move %s is trusted, and passed on right after its own select', async (_how, sent, heard) => {
  const { red, black } = await seatedPair();
  red.send(sent);
  await black.until(({ moves }) => moves.length === 1);
  expect(black.heard.slice(1)).toEqual(heard);
});

describe('is ignored:', () => {
  test.each([
    ['a select out of turn', 'black', '01 11'],
    ['a select of an enemy piece', 'red', '01 11'],
    ["a guest's start", 'red', '00 00 00 01 00 07'],
    ['an undo with fewer than two plies', 'red', '03'],
  ] as const)('%s', async (_what, sender, bytes) => {
    const pair = await seatedPair();
    pair[sender].send(bytes);
    await playMoves(pair.red, pair.black, ['h2e2', 'h9g7']);
    await pair.red.until(({ moves }) => moves.length === 2);
    expect([pair.red.heard, pair.black.heard]).toEqual([
      ['0001', '0111', '02110202'],
      ['0000', '010f', '020f0204'],
    ]);
  });

  test('anything sent before the table is full, even a packet that is only half there', async () => {
    const { port } = await startHost();
    const red = await silentPeer(port);
    red.send('01 00 02 00 01 00 03 04 01 02 09');
    const black = await silentPeer(port);
    await red.until(({ starts }) => starts === 1);
    red.send('01 08');
    red.play('h2e2');
    await black.until(({ moves }) => moves.length === 1);
    expect(black.heard).toEqual(['0000', '010f', '020f0204']);
  });
});

test.each(['04 00', '04 01', '04 63'])('%s is a resignation, whatever its byte', async (bytes) => {
  const { red, black } = await seatedPair(['h2e2']);
  red.send(bytes);
  await black.until(({ starts }) => starts === 2);
  expect(black.heard.slice(-2)).toEqual(['0401', '0001']);
});

test.each([
  ['an illegal move', ['h2e2', 'h9g7'], '02 00 05 05', 'illegal-move'],
  ['an illegal first move', [], '02 00 05 05', 'illegal-move'],
  ['a move that ignores check', ['h2e2', 'h7e7', 'a3a4', 'e7e3'], '02 00 01 00', 'illegal-move'],
  ['a move of an enemy piece', ['h2e2', 'h9g7'], '02 10 01 00', 'illegal-move'],
  ['a move of a captured piece', ['a3a4', 'h7h0'], '02 0a 02 06', 'illegal-move'],
  ['a move out of turn', ['h2e2'], '02 00 01 00', 'out-of-turn'],
])('%s loses the game and the link, and the record is kept', async (_what, moves, bytes, reason) => {
  const { host, red, black } = await seatedPair(moves);
  red.send(bytes);
  await red.until(({ closed }) => closed);
  await black.until(({ wins }) => wins === 1);
  await expectFiled(host.dataDir, '[Result "0-1"]', `[Termination "${reason}"]`);

  // The winner is Red next, against whoever comes.
  const next = await peerAt(host.port);
  await black.until(({ starts }) => starts === 2);
  await playMoves(black, next, ['b2e2']);
  await next.until((peer) => peer.moves.length === 1);
  expect([black.heard.slice(-2), next.heard[0]]).toEqual([['0401', '0001'], '0000']);
});

test.each([
  ['an unknown first byte', '05', 'something unreadable'],
  ['an extension byte without a knock', 'c0', 'something unreadable'],
  ['an id out of range', '01 20', 'something unreadable'],
  ['a row out of range', '02 11 0a 00', 'something unreadable'],
  ['a column out of range', '02 11 00 09', 'something unreadable'],
  ['an undo out of turn', '03', 'took moves back out of turn'],
  ['leaving', '', 'has left'],
])('%s closes both classic links and files the game as unfinished', async (_what, bytes, reason) => {
  const { host, red, black } = await seatedPair(['h2e2', 'h9g7']);
  if (bytes) black.send(bytes);
  else black.socket.end();
  await Promise.all([red, black].map((peer) => peer.until(({ closed }) => closed)));
  expect(red.heard.at(-1)).toBe('02110202');
  await expectFiled(host.dataDir, '[Result "*"]', '1. 炮二平五 马８进７');
  expect(host.output.stdout).toContain(reason);
});

describe('packets that cross the end of a game are dropped:', () => {
  test.each([
    ['a select and a move in its old colour', '01 11 02 11 02 02'],
    ['a resignation that names its old colour', '04 00'],
    ['an undo', '03'],
  ])('%s', async (_what, bytes) => {
    const { red: loser, black: winner } = await seatedPair(['h2e2']);
    loser.resign();
    await winner.until(({ starts }) => starts === 2);
    winner.send(bytes);
    winner.play('b2e2');
    await loser.until(({ moves }) => moves.length === 1);
    expect(loser.heard).toEqual(['0001', '0000', '0106', '02060204']);
  });

  test('but not a resignation in the new colour, nor anything once it has moved', async () => {
    const { red: first, black: second } = await seatedPair();
    first.resign();
    await second.until(({ starts }) => starts === 2);
    second.resign();
    await first.until(({ starts }) => starts === 3);
    first.play('h2e2');
    first.send('04 00');
    await second.until(({ wins }) => wins === 2);
    expect(first.wins).toBe(1);
  });
});

describe('a peer that leaves at zero plies', () => {
  test.each(['red', 'black'] as const)('frees the %s seat, and nothing is recorded', async (side) => {
    const pair = await seatedPair();
    pair[side].socket.end();
    await expect.poll(() => pair.host.output.stdout).toContain('has left');
    const next = { ...pair, [side]: await peerAt(pair.host.port) };
    await next[side].until(({ starts }) => starts === 1);
    await next.red.until(({ starts }) => starts === (side === 'red' ? 1 : 2));
    expect(savedGames(pair.host.dataDir)).toEqual([]);
    await playMoves(next.red, next.black, ['h2e2', 'h9g7']);
    await next.red.until(({ moves }) => moves.length === 2);
  });

  test('does not strand a Red who moves without knowing it', async () => {
    const { host, red, black } = await seatedPair();
    black.socket.end();
    await expect.poll(() => host.output.stdout).toContain('has left');
    red.play('h2e2');
    const next = await silentPeer(host.port);
    await playMoves(red, next, ['h9g7']);
    await red.until(({ moves }) => moves.length === 2);
    expect(next.moves).toEqual(red.moves);
  });

  test.each([
    ['resigns', '02 0f 02 04 04 01'],
    ['has moved illegally', '02 00 05 05'],
  ])('and a Red who then %s gives the next guest no half game', async (_what, bytes) => {
    const { host, red, black } = await seatedPair();
    black.socket.end();
    await expect.poll(() => host.output.stdout).toContain('has left');
    red.send(bytes);
    const [next, last] = [await silentPeer(host.port), await silentPeer(host.port)];
    await next.until(({ starts }) => starts === 1);
    const [mover, waiter] = red.closed ? [next, last] : [red, next];
    mover.play('b2e2');
    await waiter.until(({ moves }) => moves.length === 1);
    expect([waiter.heard, red.closed]).toEqual([['0000', '0106', '02060204'], !bytes.endsWith('01')]);
  });

  test('never makes Black of a peer that has been told it is Red', async () => {
    const { host, ...one } = await seatedPair();
    const other = await pairAt(host.port);
    one.black.socket.end();
    other.black.socket.end();
    await expect.poll(() => host.output.stdout.match(/has left/g)).toHaveLength(2);
    for (const { red } of [one, other]) red.play('h2e2');
    for (const next of [await peerAt(host.port), await peerAt(host.port)])
      await next.until(({ moves }) => moves.length === 1);
  });

  test('leaves its opponent to play whoever else was waiting', async () => {
    const { host, red, black } = await seatedPair();
    const third = new App();
    await third.join(host.port);
    red.socket.end();
    await third.until(({ phase }) => phase === 'playing');
    third.play('h2e2');
    await black.until(({ moves }) => moves.length === 1);
  });
});

test('trouble at one table does not touch another', async () => {
  const { host, red, black } = await seatedPair(['h2e2']);
  const others = await pairAt(host.port);
  others.red.send('ff');
  await others.red.until(({ closed }) => closed);
  black.play('h9g7');
  await red.until(({ moves }) => moves.length === 2);
  expect(red.heard).toEqual(['0001', '0111', '02110202']);
});

test('a connection that opens with rubbish never takes a seat', async () => {
  const { port } = await startHost();
  const waiting = await peerAt(port);
  const rubbish = await rawClient(port);
  rubbish.socket.write('SSH-2.0\r\n');
  await expect.poll(() => rubbish.closed).toBe(true);
  await peerAt(port);
  await waiting.until(({ starts }) => starts > 0);
  expect([waiting.heard, rubbish.received.length]).toEqual([['0001'], 0]);
});

describe('a knock', () => {
  const GREETING = '8006434855484501';

  test('is greeted even when it comes a byte at a time', async () => {
    const client = await rawClient((await startHost()).port);
    for (const byte of [1, 7, 1, 0x17]) await new Promise((sent) => client.socket.write(Buffer.of(byte), sent));
    await expect.poll(() => client.received.toString('hex')).toBe(GREETING);
  });

  test('that comes late counts as the classic guest leaving', async () => {
    const { host, red, black } = await seatedPair();
    red.send('01 07 01 17');
    await red.until(({ heard }) => heard.at(-1) === GREETING);
    const next = await peerAt(host.port);
    await next.until(({ colour }) => colour === 'red');
    next.play('h2e2');
    await black.until(({ moves }) => moves.length === 1);
    expect(black.heard).toEqual(['0000', '0000', '010f', '020f0204']);
  });

  test('is not a select of the general followed by its move', async () => {
    const { red, black } = await seatedPair();
    red.play('e0e1');
    await black.until(({ moves }) => moves.length === 1);
    expect(black.heard).toEqual(['0000', '0107', '02070104']);
  });
});

test('a browser on the game port is sent to the web page', async () => {
  const { port, link } = await startHost();
  const response = await fetch(`http://127.0.0.1:${port}/`);
  expect([response.url, await response.text()]).toEqual([link, expect.stringContaining('<title>Chuhe</title>')]);
});

test('with --no-start-packet, originals are Black at a table each, and get one game and no start', async () => {
  const { port } = await startHost(['--no-start-packet']);
  const originals = [await silentPeer(port, { original: true }), await silentPeer(port, { original: true })];
  for (const original of originals) original.send('01 10');
  const apps = [new App(), new App()];
  for (const app of apps) await app.join(port);
  for (const app of apps) await app.until(({ phase, table }) => phase === 'playing' && table.you[0] === 'red');

  await playMoves(apps[0], originals[0], RED_MATES);
  await playMoves(apps[1], originals[1], BLACK_MATES);
  for (const original of originals) await original.until(({ closed }) => closed);
  expect(originals.map(({ moves, mishaps }) => [moves, mishaps])).toEqual([
    [RED_MATES, []],
    [BLACK_MATES, []],
  ]);
  expect(originals[1].heard.at(-1)).toBe('0401');
});
