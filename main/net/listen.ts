import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { ListenFailure } from '../../shared/owner/api';
import { err, ok, type Result } from '../../shared/result';
import { errorCode } from '../system/system';

export interface PortChoice {
  /** 0 lets the system choose. */
  readonly port: number;
  /** Whether another will do if this one cannot be had. */
  readonly flexible: boolean;
}

const FAILURES: Readonly<Record<string, ListenFailure['code']>> = {
  EADDRINUSE: 'port-in-use',
  EACCES: 'port-forbidden',
  EADDRNOTAVAIL: 'no-such-address',
};

// Short round numbers, since people read them off one screen and type them into another.
const SPARE_PORTS = [9990, 9991, 9992, 9993, 9994, 9995, 9996, 9997, 0];

/** Windows and macOS let us listen on every address while another program has the port for IPv4, and give it the guests. */
async function probeIPv4(port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await once(probe.listen({ port, host: '0.0.0.0' }), 'listening');
  await once(probe.close(), 'close');
}

async function tryPort(server: Server, port: number, bind: string | undefined): Promise<Result<number, ListenFailure>> {
  try {
    if (bind === undefined && port !== 0) await probeIPv4(port);
    await once(server.listen({ port, host: bind }), 'listening');
  } catch (error) {
    return err({ code: FAILURES[errorCode(error) ?? ''] ?? 'cannot-listen', port });
  }
  // From here on an error is a failed accept, such as too many open files, and the server goes on.
  server.on('error', (error) => console.error(`chuhe: ${error.message}`));
  const address = server.address();
  return ok(typeof address === 'object' && address ? address.port : port);
}

/** Gives the port that the server now listens on. */
export async function listen(
  server: Server,
  { port, flexible }: PortChoice,
  bind: string | undefined,
): Promise<Result<number, ListenFailure>> {
  const first = await tryPort(server, port, bind);
  if (first.ok || !flexible) return first;
  for (const spare of SPARE_PORTS) {
    const next = await tryPort(server, spare, bind);
    if (next.ok) return next;
  }
  return first;
}
