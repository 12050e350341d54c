// Which of this machine's addresses a guest is most likely to reach.
import { createSocket } from 'node:dgram';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isWildcard } from './addresses';

export type Adapters = NodeJS.Dict<readonly NetworkInterfaceInfo[]>;

export const ADAPTER_POLL_MS = 2000;

const VIRTUAL_NAME =
  /^(docker|br-[0-9a-f]{12}|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|bridge\d|u?tun|tap|wg|ppp|ipsec|zt|tailscale)|virtualbox|vmware|vpn|wireguard|zerotier|hamachi|wsl|default switch/i;

/** VirtualBox's and VMware's host adapters, Docker's, and none at all, which is a tunnel's. Windows may give any a plain name. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|02:42|00:00:00:00:00:00)/i;

/** VirtualBox's host-only network, and the range that Tailscale and other overlays use. */
const VIRTUAL_RANGE = /^(192\.168\.56\.1$|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/;

/** The marks against an address, the gravest first. */
function demerits(name: string, { address, family, mac }: NetworkInterfaceInfo, routed: string | undefined): boolean[] {
  return [
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || VIRTUAL_RANGE.test(address),
    family === 'IPv6',
    // No router has answered on this adapter.
    address.startsWith('169.254.'),
    address !== routed,
    // A machine that has a network's first address made that network itself, as a hotspot or for virtual machines.
    address.endsWith('.1'),
  ];
}

/** The addresses that others could use, best first. `routed` is the one with a gateway, if any has. */
export function rankAddresses(adapters: Adapters, routed: string | undefined): string[] {
  const scored = Object.entries(adapters).flatMap(([name, infos = []]) =>
    infos
      // A link-local IPv6 address needs a zone that only the guest's own machine could name.
      .filter(({ internal, scopeid }) => !internal && !scopeid)
      .map((info) => ({ address: info.address, score: demerits(name, info, routed).map(Number).join('') })),
  );
  return [...new Set(scored.sort((a, b) => a.score.localeCompare(b.score)).map(({ address }) => address))];
}

/** Connecting a UDP socket sends nothing. It only has the system pick the adapter that leads to the gateway. */
function routedAddress(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const socket = createSocket('udp4');
    const finish = (address?: string): void => void socket.close(() => resolve(address));
    socket.on('error', () => finish()).on('connect', () => finish(socket.address().address));
    socket.connect(9, '192.0.2.1');
  });
}

async function currentAddresses(bind: string | undefined): Promise<string[]> {
  const ranked = rankAddresses(networkInterfaces(), await routedAddress());
  const served = bind === '0.0.0.0' ? ranked.filter((address) => !address.includes(':')) : ranked;
  return served.length > 0 ? served : ['127.0.0.1'];
}

/** Gives the addresses of a host bound to `bind`, before this settles and whenever they change. Returns how to stop. */
export async function watchAddresses(
  bind: string | undefined,
  onChange: (addresses: readonly string[]) => void,
): Promise<() => void> {
  if (bind !== undefined && !isWildcard(bind)) {
    onChange([bind]);
    return () => undefined;
  }
  let known: string | undefined;
  async function look(): Promise<void> {
    // Adapters may be unreadable for a moment while the network changes.
    const addresses = await currentAddresses(bind).catch(() => ['127.0.0.1']);
    if (addresses.join() !== known) onChange(addresses);
    known = addresses.join();
  }
  await look();
  const timer = setInterval(() => void look(), ADAPTER_POLL_MS).unref();
  return () => clearInterval(timer);
}
