import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openDoors } from '../../../main/net/doors';
import { Headcount } from '../../../main/net/limits';
import { createPageServer } from '../../../main/net/page-server';
import { SocketStream } from '../../../main/net/streams';
import { randomHex, systemTime } from '../../../main/system/system';
import { Hall } from '../../../shared/hall/hall';
import { encode } from '../../../shared/protocol/encode';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { App } from '../../support/app';
import { ClassicPeer } from '../../support/classic-peer';
import { onCleanup, PAGE_DIR, startChuhe, startHost, temporaryFolder } from '../../support/command';
import { rawClient, serve } from '../../support/sockets';
import { valueOf } from '../../support/xiangqi';

const KNOCK = encode({ kind: 'knock' });

function opens(url: string, headers: Record<string, string>) {
  const socket = new WebSocket(url.replace('http:', 'ws:'), { headers });
  onCleanup(() => socket.terminate());
  return new Promise((resolve) => socket.on('open', () => resolve(true)).on('error', () => resolve(false)));
}

async function statusOf(link: string, requestLine: string, header = '') {
  const client = await rawClient(Number(new URL(link).port));
  client.socket.write(`${requestLine} HTTP/1.1\r\nHost: x\r\n${header}Connection: close\r\n\r\n`);
  await once(client.socket, 'close');
  return Number(client.received.toString().split(' ')[1]);
}

describe('the web door', () => {
  test('serves the page and nothing else', async () => {
    const { link } = await startHost();
    const requests = ['GET /', 'GET /../cli.js', 'GET /%2e%2e/cli.js', 'GET /%', 'POST /'];
    expect(await Promise.all(requests.map((line) => statusOf(link, line)))).toEqual([200, 404, 404, 404, 405]);
    expect(await statusOf(link, 'GET /', 'Range: bytes=9-2\r\n')).toBe(200);
  });

  test('outlives a file of the page being taken away', async () => {
    const pageDir = temporaryFolder();
    writeFileSync(`${pageDir}/index.html`, 'page');
    const server = createPageServer({
      pageDir,
      maxMessageBytes: 1,
      isOurName: () => true,
      allows: () => false,
      onSocket() {},
    }).listen(0, '127.0.0.1');
    onCleanup(() => server.close());
    await once(server, 'listening');
    const link = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    rmSync(`${pageDir}/index.html`);
    await expect(fetch(link)).rejects.toThrow();
    writeFileSync(`${pageDir}/index.html`, 'page');
    expect(await statusOf(link, 'GET /')).toBe(200);
  });

  test("gives a socket to its own page, but not to another site's, and has no owner's API", async () => {
    const { link } = await startHost();
    const { origin } = new URL(link);
    expect(await opens(`${link}play`, { origin })).toBe(true);
    expect(await opens(`${link}play`, { origin: 'http://elsewhere.test' })).toBe(false);
    expect(await opens(`${link}play`, { origin: 'null' })).toBe(false);
    expect(await opens(`${link}owner`, { origin })).toBe(false);
  });

  test("takes no other site's name for its own, though that name leads here", async () => {
    const { link } = await startHost();
    const opensAs = (host: string) => opens(`${link}play`, { host, origin: `http://${host}` });
    const names = ['rebound.example:9998', 'local.example', 'study:9998', 'Study.local.:9998', '[::1]:9998'];
    expect(await Promise.all(names.map(opensAs))).toEqual([false, false, true, true, true]);
  });

  test('closes a socket whose message is too large, and serves the next', async () => {
    const { link } = await startHost();
    const socket = new WebSocket(`${link.replace('http:', 'ws:')}play`);
    await once(socket, 'open');
    socket.send(Buffer.alloc(100_000));
    expect((await once(socket, 'close'))[0]).toBe(1009);
    expect(await opens(`${link}play`, {})).toBe(true);
  });

  test('sends its page with a policy that allows nothing from outside, and no frame around it', async () => {
    const { link } = await startHost();
    const policy = (await fetch(link)).headers.get('content-security-policy')!.split('; ');
    expect(policy).toEqual(expect.arrayContaining(["default-src 'none'", "frame-ancestors 'none'"]));
    const sources = new Set(policy.flatMap((rule) => rule.split(' ').slice(1)));
    expect(sources).toEqual(new Set(["'none'", "'self'", 'blob:', 'data:', `ws://${new URL(link).host}`]));
  });
});

test("the owner's API needs the key, the origin and the host", async () => {
  const { origin, hash, port } = new URL((await startChuhe(['--browser'])).link);
  const url = `${origin}/owner?key=${hash.split('=')[1]}`;
  expect(await opens(url, { origin })).toBe(true);
  expect(await opens(`${origin}/owner?key=${'0'.repeat(32)}`, { origin })).toBe(false);
  expect(await opens(url, {})).toBe(false);
  expect(await opens(url, { origin: 'http://elsewhere.test' })).toBe(false);
  expect(await opens(url, { origin: `http://rebound.test:${port}`, host: `rebound.test:${port}` })).toBe(false);
});

test("a guest's message over 16 KiB closes its link, with the reason", async () => {
  const client = await rawClient((await startHost()).port);
  client.socket.write(Buffer.concat([KNOCK, encode({ kind: 'message', body: 'x'.repeat(16 * 1024) })]));
  await expect.poll(() => client.closed).toBe(true);
  expect(client.received.toString()).toContain('"reason":"too-large"');
});

test('a guest that floods is slowed, not dropped, and others are served meanwhile', async () => {
  const { port } = await startHost();
  const flooder = await rawClient(port);
  const refusals = () => flooder.received.toString('hex').split('830101').length - 1;
  flooder.socket.write(Buffer.concat([KNOCK, Buffer.alloc(700, 3)]));
  await expect.poll(refusals).toBeGreaterThan(0);
  expect(refusals()).toBeLessThan(700);
  await new App().join(port);
  await expect.poll(refusals).toBe(700);
});

test('a guest that reads nothing is cut off once 1 MiB is waiting for it', async () => {
  const held: number[] = [];
  let isCut = false;
  const { port } = await serve((socket) => {
    const stream = new SocketStream(socket);
    stream.listen(
      () => {},
      () => (isCut = true),
    );
    while (!socket.destroyed && held.length < 10_000) {
      held.push(socket.writableLength);
      stream.write(new Uint8Array(16_384), true);
    }
  });
  (await rawClient(port)).socket.pause();
  await expect.poll(() => isCut).toBe(true);
  expect(Math.round(Math.max(...held) / 2 ** 16)).toBe(16);
});

test('links are counted: 64 from one address, loopback exempt, and 4,000 in all', () => {
  const headcount = new Headcount();
  const enter = (address: string, times: number) =>
    Array.from({ length: times }, () => headcount.enter(address)).filter(Boolean);
  const exits = enter('192.0.2.7', 70);
  expect([exits.length, enter('127.0.0.1', 5000).length]).toEqual([64, 3936]);
  exits[0]!();
  expect(enter('192.0.2.7', 2)).toHaveLength(1);
});

test('a classic Red that makes no first move in time is dropped, and one that moves is not', async () => {
  const timers = new Set<() => void>();
  const byHand = (_delay: number, task: () => void) => {
    timers.add(task);
    return () => timers.delete(task);
  };
  const hall = new Hall({
    pairing: DEFAULT_TERMS,
    time: systemTime,
    randomHex,
    newKeeper: () => ({ keep() {}, shelve() {}, finish() {} }),
  });
  const anyPort = { port: 0, flexible: false };
  const classic = { dialect: 'classic', firstMove: { limitMs: 120_000, schedule: byHand } } as const;
  const doors = valueOf(
    await openDoors(hall, {
      bind: '127.0.0.1',
      game: anyPort,
      web: anyPort,
      pageDir: PAGE_DIR,
      classic,
      onEntrances() {},
    }),
  );
  onCleanup(() => [doors.close(), hall.close()]);
  const { port } = doors.ports;

  const [idle, black] = [await ClassicPeer.join(port), await ClassicPeer.join(port)];
  await black.until(({ starts }) => starts === 1);
  expect(timers.size).toBe(1);
  for (const expire of timers) expire();
  await idle.until(({ closed }) => closed);

  const red = await ClassicPeer.join(port);
  await red.until(({ colour }) => colour === 'red');
  red.play('h2e2');
  await black.until(({ moves }) => moves.length === 1);
  expect(timers.size).toBe(0);
});
