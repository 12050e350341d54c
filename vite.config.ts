import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

/** One self-contained file for Node, so that the package needs no runtime dependencies. */
function nodeBundle(entry: string, fileName: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    // `ws` would otherwise look for two optional native packages, which a bundle cannot have.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      // The oldest Electron that the tests run on has Node 18, and cannot load an ES module.
      target: 'node18',
      outDir: '../dist',
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: {
        input: entry,
        output: { format: fileName.endsWith('.cjs') ? 'cjs' : 'es', entryFileNames: fileName, codeSplitting: false },
      },
    },
  };
}

/** Writes each script and style sheet compressed as well, for the web door to send to phones. */
const compressPage: Plugin = {
  name: 'compress-page',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      await writeFile(join(dir, `${name}.gz`), gzipSync(await readFile(join(dir, name)), { level: 9 }));
    }
  },
};

/** The engine is GPL-3.0 and finds its parts by name, so it goes beside its runner unchanged, with its licence. */
const shipEngine: Plugin = {
  name: 'ship-engine',
  applyToEnvironment: ({ name }) => name === 'runner',
  async writeBundle({ dir = '' }) {
    const [from, to] = [join(import.meta.dirname, 'node_modules', 'fairy-stockfish-nnue.wasm'), join(dir, 'engine')];
    for (const name of ['stockfish.js', 'stockfish.wasm', 'stockfish.worker.js', 'Copying.txt', 'AUTHORS'])
      await copyFile(join(from, name), join(to, name));
    // Its own package file names its version and where its source is, and makes its scripts CommonJS.
    await copyFile(join(from, 'package.json'), join(to, 'package.json'));
  },
};

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react(), compressPage, shipEngine],
  builder: {},
  environments: {
    client: {
      build: { target: ['chrome100', 'safari15'], outDir: '../dist/page', emptyOutDir: true, assetsInlineLimit: 0 },
    },
    cli: nodeBundle('main/cli.ts', 'cli.js'),
    desktop: nodeBundle('main/desktop/main.ts', 'desktop.cjs'),
    library: nodeBundle('main/library/worker.ts', 'library.cjs'),
    runner: nodeBundle('main/engine/runner.ts', 'engine/runner.cjs'),
    preload: nodeBundle('main/desktop/preload.ts', 'preload.cjs'),
  },
});
