import { once } from 'node:events';
import { WebSocket } from 'ws';
import { connectToMain } from '../../shared/owner/channel';
import { onCleanup, startChuhe } from './command';

/** The built app in a process of its own, driven through the socket that a browser would use. */
export async function startApp(options = {}) {
  const { link, child } = await startChuhe(['--browser', '--port', '0', '--web-port', '0'], options);
  const { origin, hash } = new URL(link);
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/owner?key=${hash.split('=')[1]}`, { origin });
  onCleanup(() => socket.terminate());
  await once(socket, 'open');
  const api = connectToMain(
    { send: (message) => socket.send(message), listen: (receive) => socket.on('message', receive) },
    { setState() {}, fromTable() {}, command() {} },
  );
  return { api, child };
}
