import { expect, test } from 'vitest';
import { rankAddresses, type Adapters } from '../../../main/net/adapters';
import { Machine } from '../../support/namespaces';

/** From lines of `name|address|mac`. These addresses are only ever sorted. */
function adapters(...lines: string[]): Adapters {
  const entries = lines.map((line) => {
    const [name, address, mac = 'a4:83:e7:01:02:03'] = line.split('|');
    const family = address.includes(':') ? 'IPv6' : 'IPv4';
    return [name, [{ address, mac, family, internal: name === 'lo', scopeid: Number(address.startsWith('fe80')) }]];
  });
  return Object.fromEntries(entries);
}

test.each([
  ['a VirtualBox adapter with a plain name', 'Ethernet 2|192.168.99.7|0a:00:27:00:00:0b', undefined],
  ['a container bridge', 'docker0|172.17.0.4', undefined],
  ['a VPN, though it has the gateway', 'utun3|10.8.0.6', '10.8.0.6'],
  ['an overlay network', 'Ethernet 5|100.101.2.3', undefined],
  ['a hotspot with no gateway', 'Local Area Connection* 2|192.168.137.1', '192.168.1.186'],
  ['a hotspot, when nothing has a gateway', 'Local Area Connection* 2|192.168.137.1', undefined],
  ['a second network with no gateway', 'eth1|10.0.0.9', '192.168.1.186'],
  ['a cable with no router on it', 'eth0|169.254.3.4', undefined],
  ['an IPv6 address', 'eth0|fd00::5', undefined],
])('Wi-Fi comes before %s, which is still offered', (_what, other, routed) => {
  expect(rankAddresses(adapters(other, 'Wi-Fi|192.168.1.186'), routed)).toEqual(['192.168.1.186', other.split('|')[1]]);
});

test('addresses that no guest could use are left out', () => {
  expect(rankAddresses(adapters('lo|127.0.0.1', 'eth0|fe80::1'), undefined)).toEqual([]);
});

test('in a network of its own, a host follows adapters and a gateway as they come', async ({ skip }) => {
  const machine = new Machine(skip);
  const host = machine.chuhe('host');
  let latest: string[] = [];
  host.stdout.on('data', (text) => (latest = String(text).match(/^[\d.]+:9999$/gm) ?? []));
  await expect.poll(() => latest).toEqual(['127.0.0.1:9999']);

  machine.configure(
    'link add eth0 type veth peer name eth1',
    'addr add 198.51.100.7/24 dev eth0',
    'addr add 203.0.113.7/24 dev eth1',
  );
  machine.configure('link set eth0 up', 'link set eth1 up', 'route add default via 198.51.100.1');
  await expect.poll(() => latest).toEqual(['198.51.100.7:9999', '203.0.113.7:9999']);
  machine.configure('route replace default via 203.0.113.1');
  await expect.poll(() => latest).toEqual(['203.0.113.7:9999', '198.51.100.7:9999']);
});
