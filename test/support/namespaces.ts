// Machines and cables that exist only for one test. Nothing sent in them can reach a real network.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { OwnerWindow } from './app';
import { CLI, onCleanup, temporaryFolder } from './command';

const BRIDGE = `const net = require('node:net'), [, path, port] = process.argv;
  net.createServer((near) => near.pipe(net.connect(port, '127.0.0.1')).pipe(near)).listen(path, () => console.log('ready'));`;

let made = 0;

export class Machine {
  readonly name = `chuhe-test-${process.pid}-${++made}`;
  private adapters = 0;

  constructor(skip: (reason: string) => never) {
    if (spawnSync('ip', ['netns', 'add', this.name]).status !== 0)
      skip('this needs iproute2 and the right to make a network namespace');
    onCleanup(() => spawnSync('ip', ['netns', 'delete', this.name]));
    // The system's own IPv6 chatter would be counted as ours.
    spawnSync('ip', ['netns', 'exec', this.name, 'sh', '-c', 'echo 1 > /proc/sys/net/ipv6/conf/default/disable_ipv6']);
    this.configure('link set lo up');
  }

  configure(...commands: string[]) {
    const { status, stderr } = spawnSync('ip', ['-n', this.name, '-batch', '-'], { input: commands.join('\n') });
    expect(status, String(stderr)).toBe(0);
  }

  /** Joins the two on a /24 of their own, with no gateway. Each machine's adapters are `eth0`, `eth1` and so on. */
  cableTo(other: Machine, ownAddress: string, otherAddress: string) {
    const [own, theirs] = [`eth${this.adapters++}`, `eth${other.adapters++}`];
    this.configure(`link add ${own} type veth peer name ${theirs} netns ${other.name}`);
    this.configure(`addr add ${ownAddress}/24 dev ${own}`, `link set ${own} up`);
    other.configure(`addr add ${otherAddress}/24 dev ${theirs}`, `link set ${theirs} up`);
  }

  get packetsSent(): number {
    const { stdout } = spawnSync('ip', ['-n', this.name, '-json', '-stats', 'link', 'show', 'eth0']);
    return JSON.parse(String(stdout))[0].stats64.tx.packets;
  }

  node(...args: string[]) {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const child = spawn('ip', ['netns', 'exec', this.name, process.execPath, ...args], { env });
    const exited = once(child, 'close');
    onCleanup(() => child.kill('SIGKILL') && exited);
    return child;
  }

  chuhe(...args: string[]) {
    return this.node(CLI, ...args, '--data-dir', temporaryFolder());
  }

  /** Starts the built app here, and reaches its owner's socket through a file, since its loopback is not ours. */
  async openApp(...args: string[]) {
    const child = this.chuhe('--browser', ...args);
    const { host, port, origin, hash } = new URL(/http:\S+/.exec(String(await once(child.stdout, 'data')))![0]);
    const path = join(temporaryFolder(), 'owner');
    await once(this.node('-e', BRIDGE, path, port).stdout, 'data');
    const socket = new WebSocket(`ws+unix:${path}:/owner?key=${hash.split('=')[1]}`, { headers: { host, origin } });
    onCleanup(() => socket.terminate());
    await once(socket, 'open');
    const window = new OwnerWindow({
      send: (message) => socket.send(message),
      listen: (receive) => socket.on('message', receive),
    });
    await window.until(({ state }) => state);
    return Object.assign(window, { child });
  }
}
