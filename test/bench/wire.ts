// What the benchmarks that time a relay share.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { newGame, withMove } from '../../shared/rules/game';
import { legalMoves, START } from '../../shared/rules/position';
import { rule, WXF_RULES } from '../../shared/rules/referee';
import { onCleanup } from '../support/command';
import { seededRandom } from '../support/random';

const BARE_RELAY = `
  let waiting;
  const server = require('node:net').createServer({ noDelay: true }, (second) => {
    second.on('error', () => {});
    const first = waiting;
    waiting = first ? undefined : second;
    if (!first) return;
    first.on('data', (bytes) => second.write(bytes));
    second.on('data', (bytes) => first.write(bytes));
  }).listen(0, '127.0.0.1', () => console.log(String(server.address().port)));`;

/** A process that only copies bytes between each two connections. Gives its port. */
export async function startBareRelay() {
  const relay = spawn(process.execPath, ['--input-type=commonjs', '-e', BARE_RELAY]);
  onCleanup(() => relay.kill());
  return Number(String(await once(relay.stdout, 'data')));
}

export function seededGame(plies: number, seed = 1) {
  const random = seededRandom(seed);
  let game = newGame(START);
  while (game.plies.length < plies) {
    const before = game;
    const goingOn = legalMoves(before.position)
      .map((move) => withMove(before, move)!)
      .filter((next) => !rule(next, WXF_RULES));
    // Captures are put off until the move count needs one, so that the board stays full.
    const preferred = goingOn.filter(({ position }) => (position.quietPlies === 0) === before.position.quietPlies > 40);
    game = random.pick(preferred.length > 0 ? preferred : goingOn);
  }
  return game.plies.map(({ piece, from, to }) => ({ kind: 'move', piece, from, to }) as const);
}

export async function open(port: number) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  onCleanup(() => socket.destroy());
  await once(socket, 'connect');
  return socket;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const median = (values: number[]) => percentile(values, 0.5);
