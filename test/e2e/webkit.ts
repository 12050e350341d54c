// WebKit, the engine of every iPhone's browser, as Debian builds it. Playwright drives only its own build of it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { onCleanup, temporaryFolder } from '../support/command';
import { freePort } from '../support/sockets';

export const MINI_BROWSER = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
  .find(existsSync);

export async function openWebKit(link: string) {
  const port = await freePort();
  // Its sandbox cannot be set up in a container, and it is shown only our own page.
  const env = {
    ...process.env,
    HOME: temporaryFolder(),
    LANGUAGE: 'en_US',
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
  };
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  const exited = once(driver, 'exit');
  onCleanup(() => (driver.kill(), exited));

  async function ask(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask('GET', '/status')).toPass();
  const browser = { 'webkitgtk:browserOptions': { binary: MINI_BROWSER, args: ['--automation'] } };
  const { sessionId } = await ask('POST', '/session', { capabilities: { alwaysMatch: browser } });
  onCleanup(() => ask('DELETE', `/session/${sessionId}`));
  const tell = (path: string, body: object) => ask('POST', `/session/${sessionId}/${path}`, body);
  await tell('timeouts', { implicit: 15_000 });
  await tell('url', { url: link });

  return {
    text: (): Promise<string> => tell('execute/sync', { script: 'return document.body.innerText', args: [] }),
    isSecure: (): Promise<boolean> => tell('execute/sync', { script: 'return isSecureContext', args: [] }),
    reload: () => tell('refresh', {}),
    async click(xpath: string) {
      const origin = await tell('element', { using: 'xpath', value: xpath });
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', origin, x: 0, y: 0 }, down, up];
      await tell('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
  };
}
