import { readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { protocol, session } from 'electron';
import { lookup } from 'mrmime';
import { openDownload, ticketIn, type AskLibrary } from '../library/download';
import { contentPolicy } from '../net/page-server';

const SCHEME = 'chuhe';
export const PAGE_URL = `${SCHEME}://app/index.html`;

/** Gives the page an origin of its own, without the reach of `file:`. Electron wants this before it is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function exportResponse(ask: AskLibrary, ticket: string): Promise<Response> {
  const download = await openDownload(ask, ticket);
  if (!download) return new Response(null, { status: 404 });
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await download.pieces.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  return new Response(body, { headers: download.headers });
}

export function servePage(pageDir: string, ask: AskLibrary): void {
  // The stream is not told when the user dismisses the dialog that asks where to save.
  session.defaultSession.on('will-download', (_event, item) => {
    const ticket = ticketIn(new URL(item.getURL()).pathname);
    if (ticket) item.once('done', () => void ask(['cancelExport', ticket]).catch(console.error));
  });
  protocol.handle(SCHEME, async ({ url }) => {
    const ticket = ticketIn(new URL(url).pathname);
    if (ticket) return exportResponse(ask, ticket);
    const path = join(pageDir, new URL(url).pathname);
    const body = relative(pageDir, path).startsWith('..') ? undefined : await readFile(path).catch(() => undefined);
    const headers = {
      'Content-Type': lookup(path) ?? 'text/plain',
      'Content-Security-Policy': contentPolicy("'none'"),
    };
    return body ? new Response(body, { headers }) : new Response(null, { status: 404 });
  });
}
