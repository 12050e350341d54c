// The thread that Chuhe's own engine searches on.
import { parentPort } from 'node:worker_threads';
import { serveEngine } from '../../shared/engine/worker';
import { NODE_THREAD } from './node-thread';

parentPort?.on(
  'message',
  serveEngine(NODE_THREAD, (report) => parentPort?.postMessage(report)),
);
