import { once } from 'node:events';
import { WebSocket } from 'ws';
import { GUEST_PATH } from '../../shared/owner/routes';
import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { guestPacket, type GuestMessage } from '../../shared/protocol/messages';
import type { Packet } from '../../shared/protocol/packets';
import { onCleanup } from '../support/command';
import { open } from './wire';

/** A guest that does as little as it can, so that a thousand of them leave the machine to the host. */
export class Client {
  onPacket: (packet: Packet, now: number) => void = () => {};
  private readonly decoder = new Decoder('host', true);

  constructor(
    private readonly write: (bytes: Uint8Array) => void,
    readonly closed: Promise<unknown>,
  ) {}

  static async overTcp(port: number) {
    const socket = await open(port);
    const client = new Client(
      (bytes) => socket.writable && socket.write(bytes),
      new Promise((resolve) => socket.on('close', resolve)),
    );
    socket.on('data', (bytes) => client.hear(bytes));
    return client;
  }

  static async overWeb(link: string) {
    const { host, origin } = new URL(link);
    const socket = new WebSocket(`ws://${host}${GUEST_PATH}`, { origin });
    onCleanup(() => socket.terminate());
    await once(socket, 'open');
    const client = new Client((bytes) => socket.send(bytes), new Promise((resolve) => socket.on('close', resolve)));
    socket.on('message', (bytes) => client.hear(bytes as Buffer));
    return client;
  }

  send(...packets: Packet[]) {
    this.write(Buffer.concat(packets.map(encode)));
  }

  enter(name: string, ...requests: GuestMessage[]) {
    const hello = guestPacket({ kind: 'hello', token: name.padEnd(32, '-'), name, resume: null });
    this.send({ kind: 'knock' }, hello, ...requests.map((request) => guestPacket(request)));
  }

  next(wanted: (packet: Packet) => boolean) {
    return new Promise<Packet>((resolve) => (this.onPacket = (packet) => wanted(packet) && resolve(packet)));
  }

  private hear(bytes: Uint8Array) {
    const now = performance.now();
    this.decoder.push(bytes);
    for (const packet of this.decoder.packets()) {
      if (packet.kind === 'heartbeat') this.send(packet);
      else this.onPacket(packet, now);
    }
  }
}

export const bodyOf = (packet: Packet) => (packet.kind === 'message' ? (packet.body as Record<string, never>) : {});
