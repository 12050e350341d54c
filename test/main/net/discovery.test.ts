import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import Bonjour from 'bonjour-service';
import { describe, expect, test } from 'vitest';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { ODDS } from '../../../shared/rules/odds';
import { App, playMoves, type OwnerWindow } from '../../support/app';
import { onCleanup, startHost, temporaryFolder } from '../../support/command';
import { Machine } from '../../support/namespaces';
import { seededRandom } from '../../support/random';
import { timed } from '../../support/table';
import { RED_MATES } from '../../support/xiangqi';

const addresses = ({ state }: OwnerWindow) => state.nearby?.map(({ address }) => address);

describe('between machines, with no gateway and no DNS', () => {
  test('a host on two subnets is found from both, and a whole game is played over what was found', async ({ skip }) => {
    const [hostMachine, left, right] = [new Machine(skip), new Machine(skip), new Machine(skip)];
    hostMachine.cableTo(left, '198.51.100.7', '198.51.100.8');
    hostMachine.cableTo(right, '203.0.113.7', '203.0.113.8');
    const [host, guest, spectator] = await Promise.all([hostMachine.openApp(), left.openApp(), right.openApp()]);
    await host.api.changeSettings({ name: '爷爷' });
    await host.host();
    await expect
      .poll(() => [addresses(guest), addresses(spectator)])
      .toEqual([['198.51.100.7:9999'], ['203.0.113.7:9999']]);
    expect(guest.state.nearby).toMatchObject([{ name: '爷爷', hasSeat: true, terms: DEFAULT_TERMS }]);

    await guest.api.join(guest.state.nearby![0]);
    await host.until(({ phase }) => phase === 'playing');
    await spectator.until(({ state }) => state.nearby?.[0]?.hasSeat === false);
    await spectator.api.join(spectator.state.nearby![0]);
    await playMoves(host, guest, RED_MATES);
    await spectator.until(({ table }) => table?.outcome?.reason === 'checkmate');
  });

  test('a network that comes later is used, a host seen twice is listed once, and a killed one goes', async ({
    skip,
  }) => {
    const [hostMachine, guestMachine] = [new Machine(skip), new Machine(skip)];
    const host = hostMachine.chuhe('host');
    const guest = await guestMachine.openApp();
    const lengths = new Set<number>();
    const listed = () => (lengths.add(guest.state.nearby!.length), addresses(guest));

    hostMachine.cableTo(guestMachine, '198.51.100.7', '198.51.100.8');
    await expect.poll(listed).toEqual(['198.51.100.7:9999']);
    hostMachine.cableTo(guestMachine, '203.0.113.7', '203.0.113.8');
    hostMachine.configure('link delete eth0');
    await expect.poll(listed).toEqual(['203.0.113.7:9999']);
    expect(Math.max(...lengths)).toBe(1);
    host.kill('SIGKILL');
    await expect.poll(listed).toEqual([]);
  });

  test('an address on another subnet, and one that never answers, are told apart', async ({ skip }) => {
    const [machine, neighbour] = [new Machine(skip), new Machine(skip)];
    machine.cableTo(neighbour, '198.51.100.7', '198.51.100.8');
    // What is sent to it goes to a card that is not there, and is dropped as a firewall would drop it.
    machine.configure('neigh add 198.51.100.8 lladdr 02:00:00:00:00:01 dev eth0');
    const app = await machine.openApp();
    expect(await app.failToJoin('203.0.113.7')).toBe('other-subnet');
    expect(await app.failToJoin('198.51.100.8')).toBe('no-answer');
  });

  test('bound to loopback, two copies find each other and send nothing on the cable', async ({ skip }) => {
    const machine = new Machine(skip);
    machine.cableTo(new Machine(skip), '198.51.100.7', '198.51.100.8');
    machine.configure('route add default via 198.51.100.8');
    const [host, guest] = [await machine.openApp('--bind', '127.0.0.1'), await machine.openApp('--bind', '127.0.0.1')];
    await host.host();
    await expect.poll(() => addresses(guest)).toEqual(['127.0.0.1:9999']);
    expect(machine.packetsSent).toBe(0);

    await machine.openApp();
    await expect.poll(() => machine.packetsSent).toBeGreaterThan(0);
  });
});

// Other systems have no broadcast on loopback. Other tests' hosts are heard there too, so each looks for its own port.
describe.runIf(process.platform === 'linux')('on loopback', () => {
  const gameAt = ({ state }: OwnerWindow, port: number) =>
    state?.nearby?.find(({ address }) => address.endsWith(`:${port}`));

  async function stranger() {
    const socket = createSocket({ type: 'udp4', reuseAddr: true }).bind(0, '127.0.0.1');
    await once(socket, 'listening');
    socket.setBroadcast(true);
    const bonjour = new Bonjour({ socket, bind: false, multicast: false, ip: '127.255.255.255' } as object);
    onCleanup(() => bonjour.destroy());
    const publish = (port: number, txt: Record<string, string>, subtypes: string[] = []) =>
      bonjour.publish({ name: `stranger-${port}`, type: 'chuhe', port, txt, subtypes, probe: false });
    return { socket, publish };
  }

  test('a listing has the longest name and any terms, follows its table, and goes when the host does', async () => {
    const [host, looker] = [new App(), new App()];
    const name = '𠀀'.repeat(32);
    const terms = { ...DEFAULT_TERMS, ...timed('move-cap', 36_000, 3600, 35_999), fen: ODDS.horse };
    await host.api.changeSettings({ name });
    const port = await host.host({ terms, needsCode: true });
    await expect.poll(() => gameAt(looker, port)).toMatchObject({ name, terms, hasSeat: true, needsCode: true });
    expect(JSON.stringify(gameAt(looker, port))).not.toContain(host.state.session!.code);

    await new App().join(port, host.state.session!.code);
    await expect.poll(() => gameAt(looker, port)?.hasSeat).toBe(false);
    await host.api.leave('ended');
    await expect.poll(() => gameAt(looker, port)).toBeUndefined();
  });

  test('where the firewall asks, nothing is looked for until the user has been told, and then always', async () => {
    const { port } = await startHost();
    const dataDir = temporaryFolder();
    const first = new App(dataDir, { firewallAsks: true });
    await first.until(({ state }) => state?.nearby === null);
    await first.api.allowLooking();
    await first.until((app) => gameAt(app, port));
    await first.owner.close();
    await new App(dataDir, { firewallAsks: true }).until((app) => gameAt(app, port));
  });

  test('noise and crowded datagrams are ignored, a name is cleaned, and terms that cannot be read are left out', async () => {
    const looker = new App();
    const { port } = await startHost();
    await looker.until((app) => gameAt(app, port));
    const { socket, publish } = await stranger();
    const random = seededRandom(4);
    for (let count = 0; count < 40; count++) {
      const noise = Uint8Array.from({ length: count * 3 }, () => random.below(256));
      socket.send(noise, 5353, '127.255.255.255');
    }
    const crowded = Array.from({ length: 40 }, (_, index) => `kind${index}`);
    publish(3, { v: '1' }, crowded);
    publish(1, {});
    publish(2, { v: '7', name: '<b>\u001b[2J\u202eMinh</b>', seat: 'perhaps', fen: '{', rules: '[]' });
    await expect.poll(() => gameAt(looker, 2)).toMatchObject({ name: '<b> [2J Minh</b>', hasSeat: false, terms: null });
    expect([gameAt(looker, 1), gameAt(looker, 3)]).toEqual([undefined, undefined]);
  });
});
