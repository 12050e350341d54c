import { decode, encode } from '@msgpack/msgpack';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { OwnerApi, WindowApi } from './api';
import type { Channel } from './routes';

export type Remote<Api extends object> = BirpcReturn<Api, object>;

/** A shared study's tree is two levels deep for each move of its longest line. */
const MAX_DEPTH = 1500;

function connect<Api extends object>(channel: Channel, local: object, unanswered: (keyof Api)[]): Remote<Api> {
  return createBirpc<Api, object>(local, {
    post: (message: Uint8Array<ArrayBuffer>) => channel.send(message),
    on: (receive) => channel.listen(receive),
    serialize: (message: unknown) => encode(message, { ignoreUndefined: true, maxDepth: MAX_DEPTH }).slice(),
    deserialize: (message: Uint8Array) => decode(message),
    bind: 'functions',
    eventNames: unanswered,
    timeout: -1,
  });
}

export function connectToWindow(channel: Channel, api: OwnerApi): Remote<WindowApi> {
  return connect<WindowApi>(channel, api, ['setState', 'setView', 'command']);
}

export function connectToMain(channel: Channel, api: WindowApi): Remote<OwnerApi> {
  return connect<OwnerApi>(channel, api, ['toHall']);
}
