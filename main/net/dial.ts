import { request } from 'node:http';
import { connect } from 'node:net';
import type { DialFailure } from '../../shared/owner/api';
import { Decoder } from '../../shared/protocol/decode';
import { WireLink } from '../../shared/protocol/wire-link';
import { err, ok, type Result } from '../../shared/result';
import { errorCode } from '../system/system';
import { isLoopback, staysLocal, type Endpoint } from './addresses';
import { SocketStream } from './streams';
import { isOnOtherSubnet } from './subnets';
import { parseTypedAddress } from './typed-address';
import { GAME_PORT_HEADER } from './web-door';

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

/** macOS says only this much when it keeps a program from the local network, where `.local` names are looked up too. */
function mayBeDenied(host: string, error: Error): boolean {
  const codes = (error instanceof AggregateError ? error.errors : [error]).map(errorCode);
  const isUnfound = codes.includes('ENOTFOUND') && /\.local\.?$/i.test(host);
  return process.platform === 'darwin' && (codes.includes('EHOSTUNREACH') || isUnfound);
}

function failureOf(host: string, error: Error): DialFailure {
  return mayBeDenied(host, error) ? 'local-network' : (FAILURES[errorCode(error) ?? ''] ?? 'unreachable');
}

export function dial({ host, port }: Endpoint, bind: string | undefined): Promise<Result<WireLink, DialFailure>> {
  if (staysLocal(bind) && !isLoopback(host)) return Promise.resolve(err('loopback-only'));
  return new Promise((resolve) => {
    const socket = connect({ host, port, autoSelectFamily: true });
    const timer = setTimeout(() => fail('no-answer'), CONNECT_MS);
    function fail(failure: DialFailure): void {
      clearTimeout(timer);
      socket.destroy();
      const isAstray = ['no-answer', 'unreachable', 'local-network'].includes(failure) && isOnOtherSubnet(host);
      resolve(err(isAstray ? 'other-subnet' : failure));
    }
    socket.on('error', (error) => fail(failureOf(host, error)));
    socket.once('connect', () => {
      clearTimeout(timer);
      resolve(ok(new WireLink(new SocketStream(socket), new Decoder('host'))));
    });
  });
}

/** The port of the game door, if what answers at this endpoint is a host's web door. */
export function askGamePort({ host, port }: Endpoint): Promise<number | undefined> {
  return new Promise((resolve) => {
    request({ host, port, method: 'HEAD', agent: false, signal: AbortSignal.timeout(CONNECT_MS) }, (response) => {
      const named = Number(response.destroy().headers[GAME_PORT_HEADER]);
      resolve(Number.isInteger(named) && named >= 1 && named <= 65535 ? named : undefined);
    })
      .on('error', () => resolve(undefined))
      .on('close', () => resolve(undefined))
      .end();
  });
}

/** Tries once more for a host that has been reached before, so why it fails is of no interest. */
export async function redial(address: string, bind: string | undefined): Promise<WireLink | undefined> {
  const endpoint = parseTypedAddress(address);
  const wire = endpoint.ok ? await dial(endpoint.value, bind) : endpoint;
  return wire.ok ? wire.value : undefined;
}
