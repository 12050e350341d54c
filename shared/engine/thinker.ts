// The engine on a thread that also has to listen: it stops for breath often enough to hear that it should stop.
import { deepen, type Finding, type Task } from './deepening';
import { Machine, type Pace } from './machine';

export interface EngineParts {
  readonly code: Uint8Array<ArrayBuffer>;
  readonly net: Uint8Array;
}

export type PartName = 'simd.wasm' | 'plain.wasm' | 'net.bin';

export interface Thread {
  readonly now: () => number;
  /** Settles once whatever has arrived meanwhile has been heard. */
  readonly breathe: () => Promise<void>;
}

export const TABLE_MEGABYTES = 16;
const MS_BETWEEN_BREATHS = 15;

export async function loadParts(read: (name: PartName) => Promise<Uint8Array<ArrayBuffer>>): Promise<EngineParts> {
  const [simd, net] = await Promise.all([read('simd.wasm'), read('net.bin')]);
  return { code: WebAssembly.validate(simd) ? simd : await read('plain.wasm'), net };
}

export class Thinker {
  readonly machine: Machine;

  constructor(
    { code, net }: EngineParts,
    private readonly thread: Thread,
  ) {
    this.machine = new Machine(new WebAssembly.Module(code), net, 1024 * TABLE_MEGABYTES);
  }

  /** One search at a time. If it is no longer wanted, it gives what it has so far. */
  async think(task: Task, isWanted: () => boolean, onDepth?: (finding: Finding) => void): Promise<Finding> {
    const { now, breathe } = this.thread;
    let breathedAt = now();
    const pace: Pace = () => (!isWanted() ? 'stop' : now() - breathedAt >= MS_BETWEEN_BREATHS ? 'pause' : 'go-on');
    const work = deepen(this.machine, task, { now, pace, onDepth });
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      await breathe();
      breathedAt = now();
    }
  }
}
