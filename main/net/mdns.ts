// Multicast DNS on every adapter. Left to itself, the library would send on only the one that has the gateway.
import { createSocket, type Socket } from 'node:dgram';
import Bonjour from 'bonjour-service';
import { ADAPTER_POLL_MS } from './adapters';
import { isLoopback } from './addresses';
import { membersOf, servedSubnets, type Subnet } from './subnets';

export const SERVICE_TYPE = 'chuhe';

const PORT = 5353;
const GROUP = '224.0.0.251';
/** Loopback carries no multicast on Linux, but its broadcast reaches every copy on this machine and nothing else. */
const LOOPBACK_GROUP = '127.255.255.255';
/** Well above what Chuhe sends. The library's work grows with the square of a datagram's records. */
const LIMITS = { bytes: 4096, questions: 4, records: 40, perSender: 50, perSecond: 400 };

/** Sets to work on one adapter, and returns how to stop. */
type Task = (bonjour: Bonjour) => () => void;

/** A DNS header ends with four counts: of questions, and of the three kinds of record. */
function isWorthReading(datagram: Buffer): boolean {
  if (datagram.length < 12 || datagram.length > LIMITS.bytes || !datagram.includes(SERVICE_TYPE)) return false;
  const records = datagram.readUInt16BE(6) + datagram.readUInt16BE(8) + datagram.readUInt16BE(10);
  return datagram.readUInt16BE(4) <= LIMITS.questions && records <= LIMITS.records;
}

/** Gives a function that says whether one more datagram from a sender may be read in this second. */
function rationing(): (sender: string) => boolean {
  let second = 0;
  let senders: string[] = [];
  return (sender) => {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, senders] = [now, []];
    const mayRead =
      senders.length < LIMITS.perSecond && senders.filter((each) => each === sender).length < LIMITS.perSender;
    if (mayRead) senders.push(sender);
    return mayRead;
  };
}

/** Every socket on the port hears every adapter, so the library is given only what comes from this one's subnet. */
function filterMessages(socket: Socket, subnet: Subnet): void {
  const [isNeighbour, mayRead] = [membersOf(subnet), rationing()];
  const listeners = socket.listeners('message');
  socket.removeAllListeners('message').on('message', (message, sender) => {
    if (!isWorthReading(message) || !isNeighbour(sender.address) || !mayRead(sender.address)) return;
    try {
      for (const listener of listeners) Reflect.apply(listener, socket, [message, sender]);
    } catch {
      // The library takes a record's shape on trust, and anyone may send one.
    }
  });
}

function joinGroup(socket: Socket, { address }: Subnet): void {
  if (isLoopback(address)) return socket.setBroadcast(true);
  socket.addMembership(GROUP, address);
  socket.setMulticastInterface(address);
  socket.setMulticastTTL(255);
}

function runOn(subnet: Subnet, task: Task, onFailure: () => void): () => void {
  const isLocal = isLoopback(subnet.address);
  const socket = createSocket({ type: 'udp4', reuseAddr: true }).unref();
  let stop = (): void => void socket.close();
  socket.on('error', onFailure).bind(PORT, isLocal ? LOOPBACK_GROUP : '0.0.0.0', () => {
    try {
      joinGroup(socket, subnet);
    } catch {
      return onFailure();
    }
    // The library hands these on to multicast-dns, though its types do not name them.
    const options = { port: PORT, socket, bind: false, multicast: false, ip: isLocal ? LOOPBACK_GROUP : GROUP };
    // A send that fails is as good as a lost datagram.
    const bonjour = new Bonjour(options, () => undefined);
    filterMessages(socket, subnet);
    const stopTask = task(bonjour);
    stop = () => {
      stopTask();
      bonjour.unpublishAll(() => bonjour.destroy());
    };
  });
  return () => stop();
}

/** Runs a task on each adapter, as they come and go. One that fails is tried again. Returns how to stop. */
export function onEveryAdapter(bind: string | undefined, task: Task): () => void {
  const running = new Map<string, () => void>();

  function drop(key: string): void {
    running.get(key)?.();
    running.delete(key);
  }

  function look(): void {
    const subnets = new Map(servedSubnets(bind).map((subnet) => [`${subnet.address}/${subnet.prefix}`, subnet]));
    for (const key of running.keys()) if (!subnets.has(key)) drop(key);
    for (const [key, subnet] of subnets)
      if (!running.has(key))
        running.set(
          key,
          runOn(subnet, task, () => drop(key)),
        );
  }

  look();
  const timer = setInterval(look, ADAPTER_POLL_MS).unref();
  return () => {
    clearInterval(timer);
    for (const key of running.keys()) drop(key);
  };
}
