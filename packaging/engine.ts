// Builds the engine, for the page and for Node.
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { compile, NET_FILE } from '../main/tools/compile.ts';

const MODULE = 'virtual:engine-parts';

async function engineParts(): Promise<[name: string, source: Uint8Array][]> {
  return [
    ['simd.wasm', await compile('simd')],
    ['plain.wasm', await compile('plain')],
    ['net.bin', await readFile(NET_FILE)],
  ];
}

/** Gives the page the address of each part, by its name. */
export const enginePartsForPage: Plugin = {
  name: 'engine-parts-for-page',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  async load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    const entries = (await engineParts()).map(
      ([name, source]) => `'${name}': import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`,
    );
    return `export default { ${entries.join(', ')} };`;
  },
};

export const enginePartsForNode: Plugin = {
  name: 'engine-parts-for-node',
  applyToEnvironment: ({ name }) => name === 'engine',
  async generateBundle() {
    for (const [name, source] of await engineParts())
      this.emitFile({ type: 'asset', fileName: `engine/${name}`, source });
  },
};
