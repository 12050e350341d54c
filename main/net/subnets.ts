// The IPv4 networks that this machine is on.
import { BlockList, isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback, isWildcard } from './addresses';

export interface Subnet {
  /** This machine's own address there. */
  readonly address: string;
  readonly prefix: number;
}

const LOOPBACK: Subnet = { address: '127.0.0.1', prefix: 8 };

function externalSubnets(): Subnet[] {
  try {
    return Object.values(networkInterfaces())
      .flatMap((infos = []) => infos)
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address, cidr }) => ({ address, prefix: Number(cidr?.split('/')[1] ?? 32) }));
  } catch {
    // Adapters may be unreadable for a moment while the network changes.
    return [];
  }
}

/** Those on which a program bound to `bind` can be reached. With no network, two copies still have loopback. */
export function servedSubnets(bind: string | undefined): Subnet[] {
  if (bind !== undefined && isLoopback(bind)) return bind === LOOPBACK.address ? [LOOPBACK] : [];
  const subnets = externalSubnets();
  if (!isWildcard(bind)) return subnets.filter(({ address }) => address === bind);
  return subnets.length > 0 ? subnets : [LOOPBACK];
}

export function membersOf({ address, prefix }: Subnet): (host: string) => boolean {
  const range = new BlockList();
  range.addSubnet(address, prefix);
  return (host) => range.check(host);
}

/** Whether this machine is on some network, and the host is plainly on none of them. */
export function isOnOtherSubnet(host: string): boolean {
  const subnets = externalSubnets();
  return isIPv4(host) && !isLoopback(host) && subnets.length > 0 && !subnets.some((subnet) => membersOf(subnet)(host));
}
