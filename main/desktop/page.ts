import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { net, protocol } from 'electron';
import { contentPolicy } from '../net/page-server';

const SCHEME = 'chuhe';
export const PAGE_URL = `${SCHEME}://app/index.html`;

/** Gives the page an origin of its own, without the reach of `file:`. Electron wants this before it is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function servePage(pageDir: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(pageDir, new URL(url).pathname);
    if (relative(pageDir, path).startsWith('..')) return new Response(null, { status: 404 });
    const file = await net.fetch(pathToFileURL(path).href);
    const headers = new Headers(file.headers);
    headers.set('Content-Security-Policy', contentPolicy("'none'"));
    return new Response(file.body, { headers });
  });
}
