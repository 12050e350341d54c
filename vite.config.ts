import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

const DIST = join(import.meta.dirname, 'dist');
const LICENCE_PARTS = '.licences';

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
      license: { fileName: `${LICENCE_PARTS}/${basename(fileName)}.json` },
      rolldownOptions: {
        input: entry,
        output: {
          format: fileName.endsWith('.cjs') ? 'cjs' : 'es',
          entryFileNames: fileName,
          codeSplitting: false,
          // Less to read at each start, with the names left for stack traces.
          minify: { mangle: false, compress: false },
        },
      },
    },
  };
}

/** Writes each script, style sheet and drawing compressed as well, for the web door to send to phones. */
const compressPage: Plugin = {
  name: 'compress-page',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of [...Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file)), 'check.js', 'icon.svg']) {
      const content = await readFile(join(dir, name));
      // Zopfli is slow, and worth it only for the script that a phone waits for.
      const packed = /index-.*\.js$/.test(name)
        ? await gzipAsync(content, { numiterations: 1 })
        : gzipSync(content, { level: 9 });
      await writeFile(join(dir, `${name}.gz`), packed);
    }
  },
};

/** `import address from './module?address'` builds a module by itself and gives its URL, for `importAgain`. */
const moduleAddress: Plugin = {
  name: 'module-address',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?address')) return undefined;
    const chunk = this.emitFile({ type: 'chunk', id: id.replace('?address', ''), preserveSignature: 'strict' });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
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

/** For a package that names its licence and its author, and ships no text. */
async function standardText(name: string, identifier: string, mit: string): Promise<string> {
  const { author } = JSON.parse(
    await readFile(join(import.meta.dirname, 'node_modules', name, 'package.json'), 'utf8'),
  );
  if (identifier === 'Unlicense') return 'Released into the public domain: https://unlicense.org';
  if (identifier !== 'MIT' || !author) throw new Error(`${name} has no licence text to ship`);
  return mit.replace(/^Copyright .*$/m, `Copyright (c) ${author.name ?? author}`);
}

/** Each bundle lists the packages that went into it. With the fonts and the engine, they make one file. */
async function writeLicences(): Promise<void> {
  const own = await readFile(join(import.meta.dirname, 'LICENSE'), 'utf8');
  const sections = new Map<string, string>();
  for (const folder of [join(DIST, LICENCE_PARTS), join(DIST, 'page', LICENCE_PARTS)]) {
    for (const part of await readdir(folder)) {
      for (const { name, version, identifier, text } of JSON.parse(await readFile(join(folder, part), 'utf8')))
        sections.set(`${name} ${version} (${identifier})`, text ?? (await standardText(name, identifier, own)));
    }
    await rm(folder, { recursive: true });
  }
  for (const [title, path] of Object.entries({
    'Inter (OFL-1.1)': 'page/LICENSE-Inter.txt',
    'LXGW WenKai (OFL-1.1)': 'page/LICENSE-LXGW-WenKai.txt',
    'Fairy-Stockfish (GPL-3.0), whose source is at https://github.com/fairy-stockfish/fairy-stockfish.wasm':
      'engine/Copying.txt',
  }))
    sections.set(title, await readFile(join(DIST, path), 'utf8'));
  const others = [...sections]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([title, text]) => `## ${title}\n\n${text.trim()}\n`);
  await writeFile(join(DIST, 'LICENCES.txt'), [`# Chuhe\n\n${own}`, ...others].join('\n'));
}

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [react(), moduleAddress, compressPage, shipEngine, shipLocks, embedSqlite],
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      await writeLicences();
    },
  },
  environments: {
    client: {
      build: {
        target: ['chrome100', 'safari15'],
        outDir: '../dist/page',
        emptyOutDir: true,
        assetsInlineLimit: 0,
        license: { fileName: `${LICENCE_PARTS}/page.json` },
      },
    },
    cli: nodeBundle('main/commands/cli.ts', 'cli.js'),
    desktop: nodeBundle('main/desktop/main.ts', 'desktop.cjs'),
    library: nodeBundle('main/library/worker.ts', 'library.cjs'),
    runner: nodeBundle('main/uci/runner.ts', 'engine/runner.cjs'),
    preload: nodeBundle('main/desktop/preload.ts', 'preload.cjs'),
  },
});
