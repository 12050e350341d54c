import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import { enginePartsForNode } from './packaging/engine.ts';
import { LICENCE_PARTS, writeLicences } from './packaging/licences.ts';
import { PAGE_PLUGINS, pageBundle } from './packaging/page.ts';

const DIST = join(import.meta.dirname, 'dist');

/** Self-contained code for Node, so that the package needs no runtime dependencies. */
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
      license: { fileName: `${LICENCE_PARTS}/${basename(fileName)}.json` },
      rolldownOptions: {
        input: entry,
        output: {
          format: fileName.endsWith('.cjs') ? 'cjs' : 'es',
          entryFileNames: fileName,
          codeSplitting: fileName === 'cli.js',
          // Beside the entry, since they find the threads and the locks from where they are.
          chunkFileNames: 'cli-[name].js',
          // Less to read at each start, with the names left for stack traces.
          minify: { mangle: false, compress: false },
        },
      },
    },
  };
}

/** Writes each script, style sheet, drawing and part of the engine compressed as well, for the web door to send to phones. */
const compressPage: Plugin = {
  name: 'compress-page',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of [
      ...Object.keys(bundle).filter((file) => /\.(js|css|wasm|bin)$/.test(file)),
      'check.js',
      'icon.svg',
    ]) {
      const content = await readFile(join(dir, name));
      // Zopfli is slow, and worth it only for the script that a phone waits for.
      const packed = /index-.*\.js$/.test(name)
        ? await gzipAsync(content, { numiterations: 1 })
        : gzipSync(content, { level: 9 });
      await writeFile(join(dir, `${name}.gz`), packed);
    }
  },
};

const LOCK_SYSTEMS = ['darwin', 'linux', 'win32'].flatMap((system) => [`${system}-x64`, `${system}-arm64`]);

/** The library that locks files finds its compiled part through its own package, so the bundles are told where ours are. */
const shipLocks: Plugin = {
  name: 'ship-locks',
  applyToEnvironment: ({ name }) => name === 'cli' || name === 'desktop',
  load: (id) =>
    id.endsWith('fs-native-extensions/binding.js')
      ? `import { createRequire } from 'node:module';
         export const tryLock = (...given) =>
           createRequire(import.meta.url)(\`./locks/\${process.platform}-\${process.arch}.node\`).tryLock(...given);`
      : undefined,
  async writeBundle({ dir = '' }) {
    const prebuilds = join(import.meta.dirname, 'node_modules', 'fs-native-extensions', 'prebuilds');
    await mkdir(join(dir, 'locks'), { recursive: true });
    for (const system of LOCK_SYSTEMS)
      await copyFile(join(prebuilds, system, 'fs-native-extensions.node'), join(dir, 'locks', `${system}.node`));
  },
};

/** SQLite reads its compiled part from beside its script, and the library's thread has only a script's text. */
const embedSqlite: Plugin = {
  name: 'embed-sqlite',
  async transform(code, id) {
    if (!id.endsWith('dist/node-sqlite3-wasm.js')) return undefined;
    const reading = 'function getBinarySync(file){';
    if (!code.includes(reading)) throw new Error('node-sqlite3-wasm has changed how it loads');
    // The script's text stays in memory several times over, so it is worth keeping short.
    const wasm = gzipSync(await readFile(id.replace(/js$/, 'wasm')), { level: 9 }).toString('base64');
    return code.replace(reading, `${reading}return require("node:zlib").gunzipSync(Buffer.from("${wasm}","base64"));`);
  },
};

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [...PAGE_PLUGINS, compressPage, enginePartsForNode, shipLocks, embedSqlite],
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      await writeLicences(DIST, [DIST, join(DIST, 'page')]);
    },
  },
  environments: {
    client: pageBundle(join(DIST, 'page')),
    cli: nodeBundle('main/commands/cli.ts', 'cli.js'),
    desktop: nodeBundle('main/desktop/main.ts', 'desktop.cjs'),
    library: nodeBundle('main/library/worker.ts', 'library.cjs'),
    club: nodeBundle('main/club/worker.ts', 'club.cjs'),
    engine: nodeBundle('main/engine/worker.ts', 'engine/worker.cjs'),
    runner: nodeBundle('main/engine/runner.ts', 'engine/runner.cjs'),
    preload: nodeBundle('main/desktop/preload.ts', 'preload.cjs'),
  },
});
