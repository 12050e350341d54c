// Wire traffic as text, read and written by the protocol's framing rules alone, so that it owes nothing to the codec.
import { rawClient } from './sockets';

/** One packet with its stamp, if it has one: hex, and for a message its JSON after a space. */
export type Line = string;

export function bytesOf(line: Line) {
  const [, hex, json] = /^(\w+)(?: (.*))?$/.exec(line)!;
  if (json === undefined) return Buffer.from(hex, 'hex');
  const length = Buffer.byteLength(json).toString(16).padStart(8, '0');
  return Buffer.concat([Buffer.from(hex + length, 'hex'), Buffer.from(json)]);
}

export function linesOf(bytes: Buffer) {
  const lines: Line[] = [];
  let stamp = '';
  for (let at = 0; at + 1 < bytes.length;) {
    const type = bytes[at];
    if (type >= 0xc0 && at + 5 > bytes.length) break;
    const end =
      at + (type < 0x80 ? [2, 2, 4, 1, 2][type] : type < 0xc0 ? 2 + bytes[at + 1] : 5 + bytes.readUInt32BE(at + 1));
    if (end > bytes.length) break;
    const text =
      type >= 0xc0 ? `${type.toString(16)} ${bytes.toString('utf8', at + 5, end)}` : bytes.toString('hex', at, end);
    if (type !== 0x81) lines.push(stamp + text);
    stamp = type === 0x81 ? text : '';
    at = end;
  }
  return lines;
}

export async function transcribed(port: number) {
  const client = await rawClient(port);
  const send = (line: Line) => client.socket.write(bytesOf(line));
  let answered = 0;
  client.socket.on('data', () => {
    for (const beats = linesOf(client.received).filter((line) => line === '8400').length; answered < beats; answered++)
      send('8400');
  });
  return { send, heard: () => linesOf(client.received) };
}
