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

export function isWildcard(bind: string | undefined): boolean {
  return bind === undefined || bind === '0.0.0.0' || bind === '::';
}

/** One end of a socket as people would write it: no zone, and an IPv4 address not dressed as an IPv6 one. */
export function plainAddress(address: string | undefined): string {
  return (address ?? '').replace(/^::ffff:|%.*/g, '');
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
