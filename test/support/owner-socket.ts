import { once } from 'node:events';
import { WebSocket } from 'ws';
import { connectToMain } from '../../shared/owner/channel';
import type { Channel } from '../../shared/owner/routes';
import { onCleanup, startChuhe } from './command';

/** The socket that a browser would open from the owner's link. */
export async function ownerChannel(link: string): Promise<Channel> {
  const { origin, hash } = new URL(link);
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/owner?key=${hash.split('=')[1]}`, { origin });
  onCleanup(() => socket.terminate());
  await once(socket, 'open');
  return { send: (message) => socket.send(message), listen: (receive) => socket.on('message', receive) };
}

/** The built app in a process of its own, driven through that socket. */
export async function startApp(options = {}) {
  const { link, child } = await startChuhe(['--browser', '--port', '0', '--web-port', '0'], options);
  const api = connectToMain(await ownerChannel(link), { setState() {}, setView() {}, command() {} });
  return { api, child };
}
