// Traffic recorded from a release. `a> …` is a packet that guest a sent, and `a< …` one that it was sent.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EMPTY_VIEW, receive } from '../../shared/guest/view';
import { makeIccs } from '../../shared/notation/iccs';
import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { parseGuestMessage } from '../../shared/protocol/messages';
import { startHost } from '../support/command';
import { outline } from '../support/records';
import { bytesOf, transcribed, type Line } from '../support/transcript';

function read(name: string) {
  const rows = readFileSync(join(import.meta.dirname, name), 'utf8')
    .trimEnd()
    .split('\n');
  return rows.map((row) => ({ guest: row[0], isSent: row[1] === '>', line: row.slice(3) }));
}

const VARYING = new Set(['gameId', 'key', 'current', 'tags', 'link', 'spentMs', 'leftMs', 'mainMs', 'earlierMs']);

/** With only the type of what is random, or depends on how long a move took. */
function comparable(line: Line) {
  const [, hex, json = '{}'] = /^(\w+)(?: (.*))?$/.exec(line)!;
  const body = JSON.parse(json, (key, value) => (VARYING.has(key) ? typeof value : value));
  return { hex: hex.replace(/^(81\w{18}8504)\w{8}$/, '$1'), body };
}

/** A later host may add fields, and nothing else. */
function includesAll(found: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null || typeof found !== 'object' || found === null)
    return found === wanted;
  if (Array.isArray(wanted) && wanted.length !== Reflect.get(found, 'length')) return false;
  return Object.entries(wanted).every(([key, value]) => includesAll(Reflect.get(found, key), value));
}

test.each([
  ['0.1.0/wire-host.txt', []],
  ['0.1.0/wire-club.txt', ['--club', 'Friday club']],
  ['0.2.0/wire-study.txt', []],
])("today's host answers the guests of %s as that one did", async (name, args) => {
  const { port } = await startHost(args);
  const guests = new Map<string, Awaited<ReturnType<typeof transcribed>>>();
  let earlier = new Map<string, number>();
  for (const { guest, isSent, line } of read(name)) {
    const link = guests.get(guest) ?? (await transcribed(port));
    guests.set(guest, link);
    if (isSent) {
      earlier = new Map([...guests].map(([who, { heard }]) => [who, heard().length]));
      link.send(line);
      continue;
    }
    const hasCome = () =>
      link
        .heard()
        .slice(earlier.get(guest))
        .some((heard) => includesAll(comparable(heard), comparable(line)));
    await expect.poll(hasCome, { interval: 2, message: `${guest}< ${line}` }).toBe(true);
  }
});

test.each([
  ['0.1.0/wire-host.txt', 'a', ['小雨', 'Minh'], 1],
  ['0.1.0/wire-host.txt', 'b', ['小雨', 'Minh'], 1],
  ['0.1.0/wire-club.txt', 'a', ['小雨', 'B'], 0],
  ['0.1.0/wire-club.txt', 'c', ['小雨', 'B'], 0],
])("today's guest follows the host of %s, as %s", (name, who, names, chatLines) => {
  const decoder = new Decoder('host', true);
  for (const { guest, isSent, line } of read(name)) if (guest === who && !isSent) decoder.push(bytesOf(line));
  const { table, ending, chat } = [...decoder.packets()].reduce((view, packet) => receive(view, packet, 0), EMPTY_VIEW);
  expect([ending, chat.length, table!.game.plies.map(makeIccs)]).toEqual([null, chatLines, ['c3c4']]);
  expect(table).toMatchObject({
    seats: { red: { name: names[0] }, black: { name: names[1] } },
    outcome: { winner: 'red', reason: 'resignation' },
  });
});

test.each(['a', 'b'])("today's guest follows the study of 0.2.0, as %s", (who) => {
  const decoder = new Decoder('host', true);
  for (const { guest, isSent, line } of read('0.2.0/wire-study.txt'))
    if (guest === who && !isSent) decoder.push(bytesOf(line));
  const { study, ending } = [...decoder.packets()].reduce((view, packet) => receive(view, packet, 0), EMPTY_VIEW);
  expect([ending, outline(study!.study.record.root)]).toEqual([null, 'c3c4 (h2e2 {中炮})']);
});

test.each(['0.1.0/wire-host.txt', '0.1.0/wire-club.txt', '0.2.0/wire-study.txt'])(
  "today's guest writes what the guests of %s did",
  (name) => {
    for (const { line } of read(name).filter(({ isSent }) => isSent)) {
      const decoder = new Decoder('guest', true);
      decoder.push(bytesOf(line));
      const packets = [...decoder.packets()];
      for (const packet of packets)
        if (packet.kind === 'message') expect(parseGuestMessage(packet.body)).toMatchObject(packet.body!);
      expect(Buffer.concat(packets.map(encode))).toEqual(bytesOf(line));
    }
  },
);
