// The static site: the page with no host behind it, its manifest, and a service worker that holds all of it.
import { createHash } from 'node:crypto';
import { cp, readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build, defineConfig, type HtmlTagDescriptor, type Plugin } from 'vite';
import { LICENCE_PARTS, writeLicences } from './licences.ts';
import { BROWSERS, PAGE_PLUGINS, pageBundle } from './page.ts';

const RENDERER = join(import.meta.dirname, '..', 'renderer');
const SITE = join(import.meta.dirname, '..', 'release', 'site');

/** A plain web host sends no policy of its own. The one video is what keeps a phone's screen on. */
const CONTENT_POLICY = [
  ...['default-src', 'base-uri', 'form-action'].map((rule) => `${rule} 'none'`),
  ...['script', 'style', 'font', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob:",
  'media-src data:',
].join('; ');

const HEAD: HtmlTagDescriptor[] = [
  { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  { tag: 'link', attrs: { rel: 'manifest', href: './manifest.json' } },
  { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-square-192.png' } },
];

const installable: Plugin = { name: 'installable', transformIndexHtml: () => HEAD };

/** With their digests, a version that is caught half uploaded is not installed. */
async function siteFiles(): Promise<object[]> {
  const paths = (await readdir(SITE, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.txt') && !entry.parentPath.endsWith(LICENCE_PARTS))
    .map(({ parentPath, name }) => join(parentPath, name));
  return Promise.all(
    paths.sort().map(async (path) => {
      const digest = createHash('sha256')
        .update(await readFile(path))
        .digest();
      const url = relative(SITE, path).replaceAll(sep, '/');
      return { url, revision: digest.toString('hex', 0, 8), integrity: `sha256-${digest.toString('base64')}` };
    }),
  );
}

async function buildServiceWorker(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { SITE_FILES: JSON.stringify(await siteFiles()) },
    build: {
      target: BROWSERS,
      outDir: SITE,
      emptyOutDir: false,
      license: { fileName: `${LICENCE_PARTS}/worker.json` },
      rolldownOptions: {
        input: join(RENDERER, 'site', 'service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}

export default defineConfig({
  root: RENDERER,
  base: './',
  mode: 'site',
  plugins: [...PAGE_PLUGINS, installable],
  environments: { client: pageBundle(SITE) },
  builder: {
    async buildApp(builder) {
      await builder.build(builder.environments.client!);
      await cp(join(RENDERER, 'site', 'public'), SITE, { recursive: true });
      await buildServiceWorker();
      await writeLicences(SITE, [SITE]);
    },
  },
});
