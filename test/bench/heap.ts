// A host's live heap, asked of its own engine. Resident memory says more about when the collector last ran.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { startHost } from '../support/command';

export async function startInspectedHost(args: string[] = []) {
  const host = await startHost(args, { env: { NODE_OPTIONS: '--inspect=127.0.0.1:0' } });

  async function liveHeapMb() {
    const socket = new WebSocket(/ws:\S+/.exec(host.output.stderr)![0]);
    await once(socket, 'open');
    const call = async (method: string) => {
      socket.send(JSON.stringify({ id: 1, method }));
      return JSON.parse(String(await once(socket, 'message').then(([reply]) => reply))).result;
    };
    await call('HeapProfiler.collectGarbage');
    const { usedSize } = await call('Runtime.getHeapUsage');
    socket.close();
    return usedSize / 1e6;
  }
  return { ...host, liveHeapMb };
}
