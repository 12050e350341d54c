import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Worker } from 'node:worker_threads';
import { onCleanup } from './command';

/** A server on a free loopback port. */
export async function serve(onConnection: (socket: Socket) => void = () => {}) {
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    onCleanup(() => socket.destroy());
    onConnection(socket);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanup(() => server.close());
  return { server, port: (server.address() as AddressInfo).port };
}

export async function freePort() {
  const { server, port } = await serve();
  await once(server.close(), 'close');
  return port;
}

/** A connection that keeps whatever it is sent. */
export async function rawClient(port: number) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  const client = { socket, received: Buffer.alloc(0), closed: false };
  socket.on('data', (bytes) => (client.received = Buffer.concat([client.received, bytes])));
  socket.on('error', () => socket.destroy()).on('close', () => (client.closed = true));
  onCleanup(() => socket.destroy());
  await once(socket, 'connect');
  return client;
}

/** A loopback port that neither accepts nor refuses, as a firewall would have it: its listener is stuck and its queue full. */
export async function silentPort() {
  const worker = new Worker(
    `const server = require('node:net').createServer().listen({ port: 0, host: '127.0.0.1', backlog: 1 }, () => {
       require('node:worker_threads').parentPort.postMessage(server.address().port);
       Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
     });`,
    { eval: true },
  );
  onCleanup(() => worker.terminate());
  const [port] = await once(worker, 'message');
  await Promise.all([rawClient(port), rawClient(port)]);
  return port as number;
}

/** Stands between a guest and a host, so that a test can see the bytes and break the link. */
export async function proxyTo(port: number) {
  const sockets = new Set<Socket>();
  const lost: (() => void)[] = [];
  let latestGuest: Socket;
  const proxy = {
    port: 0,
    toHost: Buffer.alloc(0),
    toGuest: Buffer.alloc(0),
    /** Bytes going this way are lost, and the link stays open. */
    losing: { toHost: false, toGuest: false },
    /** Lets the lost bytes through after all, as a network that had only stalled would. */
    deliverLost() {
      proxy.losing = { toHost: false, toGuest: false };
      for (const deliver of lost.splice(0)) deliver();
    },
    sendToGuest: (bytes: Buffer) => latestGuest.write(bytes),
    cut() {
      for (const socket of sockets) socket.destroy();
      proxy.losing = { toHost: false, toGuest: false };
    },
  };
  function carry(from: Socket, to: Socket, way: 'toHost' | 'toGuest') {
    sockets.add(from.setNoDelay(true));
    from.on('error', () => from.destroy()).on('close', () => proxy.losing[way] || to.end());
    from.on('data', (bytes) => {
      proxy[way] = Buffer.concat([proxy[way], bytes]);
      if (proxy.losing[way]) lost.push(() => to.write(bytes));
      else to.write(bytes);
    });
  }
  const listening = await serve((guest) => {
    latestGuest = guest;
    const host = connect(port, '127.0.0.1');
    carry(guest, host, 'toHost');
    carry(host, guest, 'toGuest');
  });
  onCleanup(() => proxy.cut());
  proxy.port = listening.port;
  return proxy;
}
