import { readFileSync } from 'node:fs';
import { Machine } from '../../shared/engine/machine';
import { compile } from './compile';

export interface Build {
  /** A compiled engine, if not today's source. */
  readonly code?: string | undefined;
  /** Without one, only material counts. */
  readonly net?: string | undefined;
}

export async function startMachine({ code, net }: Build, tableKilobytes: number): Promise<Machine> {
  const module = new WebAssembly.Module(code ? readFileSync(code) : await compile('simd'));
  return new Machine(module, net ? readFileSync(net) : new Uint8Array(), tableKilobytes);
}

/** This process's own time, which does not count what the machine gives to others. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
