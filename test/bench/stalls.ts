// How long a club's boards wait while its organiser runs a large tournament.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { makeEventPgn } from '../../main/club/exports';
import { EVENT_VERSION } from '../../main/storage/read-event';
import { newLedger, unplayed, withEntry, type Entry } from '../../shared/club/tournament/ledger';
import { pairNextRound } from '../../shared/club/tournament/pairing';
import type { Format } from '../../shared/club/tournament/tournament';
import { makeJsonLines } from '../../shared/journal/json-lines';
import { makeIccs } from '../../shared/notation/iccs';
import type { Order } from '../../shared/owner/club';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { OwnerWindow } from '../support/app';
import { startHost, temporaryFolder } from '../support/command';
import { ownerChannel } from '../support/owner-socket';
import { seededRandom } from '../support/random';
import { Client } from './client';
import { seededGame } from './wire';

const PLAYERS = 300;
const ROUNDS = 7;
const KEY = '0123456789ab';
const DATE = '2026-01-01';
const FORMAT: Format = { name: 'Open', system: 'swiss', swissRounds: 11, terms: DEFAULT_TERMS, isOpen: false };
const PROBE_GAP_MS = 10;

/** Writes a tournament with some rounds played, and gives its ledger. */
function seedTournament(dataDir: string) {
  const [random, moves] = [seededRandom(1), seededGame(80).map(makeIccs)];
  const entries: Entry[] = [];
  let ledger = newLedger(FORMAT);
  const add = (entry: Entry) => {
    entries.push(entry);
    ledger = withEntry(ledger, entry)!;
  };
  add({
    kind: 'enter',
    players: Array.from({ length: PLAYERS }, (_, at) => ({ id: at + 1, name: `P${at}`, note: '' })),
  });
  for (let round = 1; round <= ROUNDS; round++) {
    add({ kind: 'start', round, date: DATE, pairings: unplayed(pairNextRound(ledger.tournament)) });
    for (let board = 1; board <= PLAYERS / 2; board++)
      add({
        kind: 'result',
        round,
        board,
        result: random.pick(['1-0', '0-1']),
        game: { moves, reason: 'resignation' },
      });
  }
  mkdirSync(join(dataDir, 'events'));
  const header = { version: EVENT_VERSION, date: DATE, format: FORMAT };
  writeFileSync(join(dataDir, 'events', `${KEY}.jsonl`), makeJsonLines([header, ...entries]));
  return ledger;
}

/** The longest that a guest waited for an answer during some work, and for a moment after it. */
async function longestWait(probe: Client, work: () => Promise<unknown>) {
  const state = { isWorking: true };
  const done = work()
    .then(() => pause(500))
    .finally(() => (state.isWorking = false));
  let longest = 0;
  while (state.isWorking) {
    const asked = performance.now();
    // It has no seat, so the referee's answer is a refusal.
    probe.send({ kind: 'undo', stamp: { table: 0, revision: 0 } });
    await probe.next(({ kind }) => kind === 'refusal');
    longest = Math.max(longest, performance.now() - asked);
    await pause(PROBE_GAP_MS);
  }
  await done;
  return longest;
}

export async function benchStalls() {
  const dataDir = temporaryFolder();
  const ledger = seedTournament(dataDir);
  const begun = performance.now();
  pairNextRound(ledger.tournament);
  makeEventPgn(ledger);
  const inPlace = performance.now() - begun;

  const { port, output } = await startHost(['--club'], { dataDir });
  const consoleLink = () => /Console.*: (\S+)\n/.exec(output.stdout)?.[1];
  while (!consoleLink()) await pause(10);
  const { api } = new OwnerWindow(await ownerChannel(consoleLink()!));
  const probe = await Client.overTcp(port);
  probe.enter('probe');

  async function order(...orders: Order[]) {
    for (const each of orders) {
      const fault = await api.organise(each);
      if (fault) throw new Error(`${each.kind}: ${fault}`);
    }
  }
  const round = ROUNDS + 1;
  const results = Array.from({ length: PLAYERS / 2 }, (_, at): Order => ({
    kind: 'result',
    round,
    board: at + 1,
    result: '1-0',
  }));
  const roster = Array.from({ length: 2000 }, (_, at) => `Player ${at},Class ${at % 40},${1000 + at}`).join('\n');
  const work = {
    opening: () => order({ kind: 'switch', event: KEY }),
    pairing: () => order({ kind: 'pair' }),
    'starting a round': () => order({ kind: 'start' }),
    'pausing all': () => order({ kind: 'pause', table: null, isOn: true }),
    results: () => order(...results),
    'the next round': () => order({ kind: 'pair' }, { kind: 'start' }),
    'taking it back': () => order({ kind: 'take-back', round: round + 1 }),
    PGN: () => api.eventPgn(),
    'a roster': () => api.readRoster(roster, null),
    deleting: () => order({ kind: 'delete', event: KEY }),
  };
  const waits: [string, number][] = [];
  for (const [name, run] of Object.entries(work)) waits.push([name, await longestWait(probe, run)]);
  const longest = Math.max(...waits.map(([, ms]) => ms));
  return [
    {
      what: `The longest that a guest waits while a tournament of ${PLAYERS} is run, after ${ROUNDS} rounds`,
      ours: `${longest.toFixed(0)} ms (${waits.map(([name, ms]) => `${name} ${ms.toFixed(0)}`).join(', ')})`,
      baseline: `${inPlace.toFixed(0)} ms, to pair one round and write the PGN`,
      ratio: longest / inPlace,
      target: 'at most 0.2',
      met: longest <= 0.2 * inPlace,
    },
  ];
}
