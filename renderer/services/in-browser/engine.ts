// Chuhe's own engine in a page. Its parts are fetched only when it is first asked something, or warmed up.
import addresses from 'virtual:engine-parts';
import { BuiltInEngine } from '../../../shared/engine/built-in';
import { loadParts, type PartName } from '../../../shared/engine/thinker';
import type { Report } from '../../../shared/engine/worker';
import { err, ok } from '../../../shared/result';

const FETCH_MS = 30_000;

/** Safari's Lockdown Mode and some schools' policies take WebAssembly away. */
export const CAN_RUN_ENGINE = typeof WebAssembly === 'object' && typeof Worker === 'function';

async function fetchPart(name: PartName): Promise<Uint8Array<ArrayBuffer>> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), FETCH_MS);
  const response = await fetch(addresses[name], { signal: patience.signal });
  if (!response.ok) throw new Error(`${name} is not there`);
  return new Uint8Array(await response.arrayBuffer());
}

export const pageEngine = new BuiltInEngine({
  async loadParts() {
    if (!CAN_RUN_ENGINE) return err({ code: 'unsupported', detail: '' });
    return loadParts(fetchPart).then(ok, () => err({ code: 'not-fetched', detail: '' } as const));
  },
  startWorker(hear) {
    const worker = new Worker(new URL('./engine-worker.ts', import.meta.url));
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => hear(data));
    worker.addEventListener('error', ({ message }: Partial<ErrorEvent>) =>
      hear({ kind: 'failed', detail: message ?? '' }),
    );
    return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
  },
  // A script that never came has nothing to say for itself.
  startFault: (detail) => ({ code: detail ? 'unsupported' : 'not-fetched', detail: '' }),
});
