import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { protocol } from 'electron';
import { lookup } from 'mrmime';
import { contentPolicy } from '../net/page-server';

const SCHEME = 'chuhe';
export const PAGE_URL = `${SCHEME}://app/index.html`;

/** Gives the page an origin of its own, without the reach of `file:`. Electron wants this before it is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(pageDir: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const path = join(pageDir, new URL(url).pathname);
    const body = relative(pageDir, path).startsWith('..') ? undefined : await readFile(path).catch(() => undefined);
    const headers = {
      'Content-Type': lookup(path) ?? 'text/plain',
      'Content-Security-Policy': contentPolicy("'none'"),
    };
    return body ? new Response(body, { headers }) : new Response(null, { status: 404 });
  });
}
