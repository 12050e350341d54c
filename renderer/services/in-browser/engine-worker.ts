// The thread that the engine searches on in a browser.
import { serveEngine, type Order } from '../../../shared/engine/worker';

// A timer would add 4 ms to every breath.
const { port1, port2 } = new MessageChannel();
const breathe = (): Promise<void> =>
  new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });

const hear = serveEngine({ now: () => performance.now(), breathe }, (report) => postMessage(report));
addEventListener('message', ({ data }: MessageEvent<Order>) => hear(data));
