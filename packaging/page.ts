// How the page is built, whether a host or the static site is to serve it.
import react from '@vitejs/plugin-react';
import type { EnvironmentOptions, Plugin } from 'vite';
import { enginePartsForPage } from './engine.ts';
import { LICENCE_PARTS } from './licences.ts';

export const BROWSERS = ['chrome100', 'safari15'];

/** `import address from './module?address.ts'` builds a module by itself and gives its URL, for `importAgain`. */
const moduleAddress: Plugin = {
  name: 'module-address',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?address')) return undefined;
    const chunk = this.emitFile({ type: 'chunk', id: id.replace('?address', ''), preserveSignature: 'strict' });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

export const PAGE_PLUGINS = [react(), moduleAddress, enginePartsForPage];

export function pageBundle(outDir: string): EnvironmentOptions {
  return {
    build: {
      target: BROWSERS,
      outDir,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      // The page names no script ahead in its HTML, which is all that this would serve.
      modulePreload: { polyfill: false },
      // Compiling the engine is slow, and is known to be.
      rolldownOptions: { checks: { pluginTimings: false } },
      license: { fileName: `${LICENCE_PARTS}/page.json` },
    },
  };
}
