import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';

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

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react()],
  builder: {},
  environments: {
    client: {
      build: { target: ['chrome100', 'safari15'], outDir: '../dist/page', emptyOutDir: true, assetsInlineLimit: 0 },
    },
    cli: nodeBundle('main/cli.ts', 'cli.js'),
    desktop: nodeBundle('main/desktop/main.ts', 'desktop.cjs'),
    preload: nodeBundle('main/desktop/preload.ts', 'preload.cjs'),
  },
});
