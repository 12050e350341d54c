import { connect } from 'node:net';
import type { DialFailure } from '../../shared/owner/api';
import { Decoder } from '../../shared/protocol/decode';
import { WireLink } from '../../shared/protocol/wire-link';
import { err, ok, type Result } from '../../shared/result';
import { errorCode } from '../system';
import { isLoopback, staysLocal, type Endpoint } from './addresses';
import { SocketStream } from './streams';

/** Leaves time for the message to be on the screen within five seconds. */
export const CONNECT_MS = 4500;

const FAILURES: Readonly<Record<string, DialFailure>> = {
  ECONNREFUSED: 'refused',
  ECONNRESET: 'refused',
  ETIMEDOUT: 'no-answer',
  ENOTFOUND: 'unknown-name',
  EAI_AGAIN: 'unknown-name',
  EAI_FAIL: 'unknown-name',
};

export function dial({ host, port }: Endpoint, bind: string | undefined): Promise<Result<WireLink, DialFailure>> {
  if (staysLocal(bind) && !isLoopback(host)) return Promise.resolve(err('loopback-only'));
  return new Promise((resolve) => {
    const socket = connect({ host, port, autoSelectFamily: true });
    const timer = setTimeout(() => fail('no-answer'), CONNECT_MS);
    function fail(failure: DialFailure): void {
      clearTimeout(timer);
      socket.destroy();
      resolve(err(failure));
    }
    socket.on('error', (error) => fail(FAILURES[errorCode(error) ?? ''] ?? 'unreachable'));
    socket.once('connect', () => {
      clearTimeout(timer);
      resolve(ok(new WireLink(new SocketStream(socket), new Decoder('host'))));
    });
  });
}
