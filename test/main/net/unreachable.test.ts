import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI, temporaryFolder } from '../../support/command';
import { Machine } from '../../support/namespaces';

// A route that is marked unreachable gives EHOSTUNREACH at once, as macOS does for a permission that was denied.
test.for([
  ['darwin', '198.51.100.7', 'Privacy & Security → Local Network'],
  ['darwin', '203.0.113.7', 'is on a different network'],
  ['linux', '198.51.100.7', /^(?!.*Local Network).*198\.51\.100\.7/],
] as const)('on %s, failing to reach %s says: %s', async ([system, address, message], { skip }) => {
  const machine = new Machine(skip);
  machine.cableTo(new Machine(skip), '198.51.100.1', '198.51.100.2');
  machine.configure(`route add unreachable ${address}`);
  const pretend = `data:text/javascript,Object.defineProperty(process, 'platform', { value: '${system}' })`;
  const args = ['join', address, '--computer', '1', '--data-dir', temporaryFolder()];
  expect(await text(machine.node('--import', pretend, CLI, ...args).stderr)).toMatch(message);
});
