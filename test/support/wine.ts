// Windows programs under Wine, each on a machine of the test's own.
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { onCleanup, temporaryFolder } from './command';
import { Machine } from './namespaces';
import { serve } from './sockets';

// Wine takes a while to make its prefix, so a file's tests share one.
const home = join(tmpdir(), `chuhe-wine-${randomUUID()}`);
beforeAll(() => mkdirSync(home));
afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
const env = {
  ...process.env,
  DISPLAY: '',
  WINEPREFIX: join(home, 'prefix'),
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  LANG: 'C.UTF-8',
};

const BRIDGE = `const net = require('node:net'), [, path, port] = process.argv;
  net.createServer((near) => require('node:stream').pipeline(near, net.connect(port, '127.0.0.1'), near, () => {}))
    .listen(path, () => console.log('ready'));`;

export const windowsPath = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

export class WindowsMachine extends Machine {
  constructor(skip: (reason: string) => never) {
    super(skip);
    // This prefix's server makes the sockets, so it must not outlive the namespace.
    onCleanup(() => ['--kill', '--wait'].map((order) => spawnSync('wineserver', [order], { env })));
  }

  /** Runs a command in a terminal, where the byte 3 is Ctrl+C. */
  start(...command: string[]) {
    const terminal = ['script', '-qec', `stty cols 500; exec ${command.map(quoted).join(' ')}`, '/dev/null'];
    const child = spawn('ip', ['netns', 'exec', this.name, ...terminal], { env });
    const exited = once(child, 'exit').then(([code]) => code as number | null);
    onCleanup(() => (child.kill('SIGKILL'), exited));
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    // Wine's console draws spaces by moving the cursor.
    const said = () => stripVTControlCharacters(output.replace(/\p{Cc}\[\d*C/gu, ' '));
    return { exited, said, pressCtrlC: () => child.stdin.write('\u0003') };
  }

  /** Gives a port on our own loopback that leads to one on this machine's. */
  async forward(port: number) {
    const path = join(temporaryFolder(), 'port');
    await once(this.node('-e', BRIDGE, path, String(port)).stdout, 'data');
    const near = await serve((socket) => {
      const far = connect(path).on('error', () => socket.destroy());
      socket.pipe(far).pipe(socket);
    });
    return near.port;
  }
}
