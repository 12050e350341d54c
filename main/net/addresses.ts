// This machine's own addresses, and how any address is written.
import { BlockList, isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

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

/** The addresses at which guests can reach a host bound to `bind`, those easiest to type first. */
export function ownAddresses(bind: string | undefined): string[] {
  if (bind !== undefined && bind !== '0.0.0.0' && bind !== '::') return [bind];
  const outward = Object.values(networkInterfaces())
    .flatMap((adapter) => adapter ?? [])
    .filter(({ internal }) => !internal);
  const v4 = outward.filter(({ family }) => family === 'IPv4');
  // A link-local address needs a zone that only the guest's own machine could name.
  const v6 = bind === '0.0.0.0' ? [] : outward.filter(({ family, scopeid }) => family === 'IPv6' && !scopeid);
  const addresses = [...v4, ...v6].map(({ address }) => address);
  return addresses.length > 0 ? addresses : ['127.0.0.1'];
}
