// Chuhe's own engine in Node.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { BuiltInEngine } from '../../shared/engine/built-in';
import { loadParts, type EngineParts } from '../../shared/engine/thinker';
import { err, ok } from '../../shared/result';
import { outsideArchive } from '../system/system';
import { IDLE_MS, scheduleIdling } from './idling';

export function engineFolderIn(distDir: string): string {
  return join(outsideArchive(distDir), 'engine');
}

export function readParts(folder: string): Promise<EngineParts> {
  return loadParts(async (name) => new Uint8Array(await readFile(join(folder, name))));
}

export function builtInEngine(folder: string, idleMs = IDLE_MS): BuiltInEngine {
  return new BuiltInEngine({
    loadParts: () => readParts(folder).then(ok, () => err({ code: 'missing', detail: '' } as const)),
    startWorker(hear) {
      const worker = new Worker(join(folder, 'worker.cjs'), { execArgv: [] })
        .on('message', hear)
        .on('error', (error) => hear({ kind: 'failed', detail: error.message }))
        .on('exit', () => hear({ kind: 'failed', detail: '' }));
      return { send: (order) => worker.postMessage(order), end: () => void worker.terminate() };
    },
    startFault: (detail) => ({ code: 'crashed', detail }),
    idling: { schedule: scheduleIdling, ms: idleMs },
  });
}
