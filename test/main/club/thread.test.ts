import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairNextRound } from '../../../shared/club/tournament/pairing';
import type { Order } from '../../../shared/owner/club';
import { App, playMoves } from '../../support/app';
import { ClubGuest, entering, FORMAT, openClub, order, tournamentOf } from '../../support/club';
import { PAGE_DIR, ROOT, temporaryFolder } from '../../support/command';

/** A club whose thread is the real one, but does nothing until it is let, or dies if the gate says so. */
async function gatedClub() {
  const folder = temporaryFolder();
  const [gate, waiting] = [join(folder, 'gate'), join(folder, 'waiting')];
  const prelude = `{
    const fs = require('node:fs');
    const port = require('node:worker_threads').parentPort;
    port.on('message', () => {
      const read = () => fs.readFileSync(${JSON.stringify(gate)}, 'utf8');
      if (read() === 'shut') fs.writeFileSync(${JSON.stringify(waiting)}, '');
      while (read() === 'shut') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      if (read() === 'fatal') process.exit(1);
    });
  }`;
  writeFileSync(join(folder, 'club.cjs'), prelude + readFileSync(join(ROOT, 'dist', 'club.cjs'), 'utf8'));
  symlinkSync(PAGE_DIR, join(folder, 'page'), 'junction');
  const setGate = (state: 'open' | 'shut' | 'fatal') => writeFileSync(gate, state);
  setGate('open');
  const { organiser, port } = await openClub({}, new App(undefined, { pageDir: join(folder, 'page') }));
  const result = (board: number, score: '1-0' | '0-1'): Order => ({ kind: 'result', round: 1, board, result: score });
  await order(organiser, { kind: 'found', format: FORMAT }, entering(['A', 'B', 'C', 'D']));
  await order(organiser, { kind: 'pair' }, { kind: 'start' }, result(1, '1-0'), result(2, '1-0'));
  return { organiser, port, setGate, result, untilWaiting: () => expect.poll(() => existsSync(waiting)).toBe(true) };
}

test('games go on while a round is paired and the PGN written, and a result given meanwhile counts in the pairing', async () => {
  const { organiser, port, setGate, result, untilWaiting } = await gatedClub();
  const stale = pairNextRound(tournamentOf(organiser));
  setGate('shut');
  const [pairing, pgn] = [organiser.api.organise({ kind: 'pair' }), organiser.api.eventPgn()];
  await untilWaiting();

  const [red, black] = [await ClubGuest.enter(port), await ClubGuest.enter(port)];
  for (const guest of [red, black]) {
    guest.ask({ kind: 'seek' });
    await guest.until(({ table }) => table);
  }
  await red.until(({ table }) => table.seats.black);
  await playMoves(red, black, ['h2e2', 'h9g7']);
  await red.until(({ moves }) => moves.length === 2);
  await order(organiser, result(1, '0-1'));
  expect(tournamentOf(organiser).draft).toBeNull();

  setGate('open');
  expect(await pairing).toBeNull();
  expect((await pgn).match(/\[Result /g)).toHaveLength(2);
  const tournament = tournamentOf(organiser);
  expect(tournament).toMatchObject({ draft: pairNextRound(tournament), sincePairing: null });
  expect(tournament.rounds[0][0].result).toBe('0-1');
  expect(tournament.draft).not.toEqual(stale);
});

test('a round that is started while it is being paired again starts with the new pairing', async () => {
  const { organiser, setGate, result, untilWaiting } = await gatedClub();
  await order(organiser, { kind: 'pair' }, result(1, '0-1'));
  const fresh = pairNextRound(tournamentOf(organiser));
  expect(tournamentOf(organiser).draft).not.toEqual(fresh);
  setGate('shut');
  const orders = [organiser.api.organise({ kind: 'pair' }), organiser.api.organise({ kind: 'start' })];
  await untilWaiting();
  setGate('open');
  expect(await Promise.all(orders)).toEqual([null, null]);
  expect(tournamentOf(organiser).rounds[1]).toEqual(fresh);
});

test('a pairing for a tournament that has been put away meanwhile is dropped', async () => {
  const { organiser, setGate, untilWaiting } = await gatedClub();
  const { key } = organiser.state.console!.event!;
  setGate('shut');
  const pairing = organiser.api.organise({ kind: 'pair' });
  await untilWaiting();
  await order(organiser, { kind: 'switch', event: null });
  setGate('open');
  expect(await pairing).toBe('not-now');
  await order(organiser, { kind: 'switch', event: key });
  expect(tournamentOf(organiser)).toMatchObject({ draft: null, rounds: [[{ result: '1-0' }, { result: '1-0' }]] });
});

test('a thread that dies fails its order, and the next order gets another', async () => {
  const { organiser, setGate } = await gatedClub();
  setGate('fatal');
  await expect(organiser.api.organise({ kind: 'pair' })).rejects.toBeDefined();
  setGate('open');
  await order(organiser, { kind: 'pair' });
  expect(tournamentOf(organiser).draft).toHaveLength(2);
});
