import { BlockList, isIP, isIPv6 } from 'node:net';

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  return host === 'localhost' || (isIP(host) !== 0 && LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4'));
}

/** Bound to loopback, nothing at all may leave the machine. */
export function staysLocal(bind: string | undefined): boolean {
  return bind !== undefined && isLoopback(bind);
}

export function formatEndpoint({ host, port }: Endpoint): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

export function webLink(endpoint: Endpoint): string {
  return `http://${formatEndpoint(endpoint)}/`;
}
