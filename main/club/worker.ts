// The club's own thread, for whatever would keep a move waiting on the referee's.
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { pairFairly } from '../../shared/club/people/fair-pairing';
import { pairNextRound } from '../../shared/club/tournament/pairing';
import type { Problem } from '../../shared/owner/api';
import type { DataFolder } from '../storage/data-folder';
import { readEvent, type StoredEvent } from '../storage/read-event';
import { makeCsv, makeEventPgn } from './exports';
import { readRoster } from './roster';

const chores = {
  pairNextRound,
  pairFairly,
  makeEventPgn,
  makeCsv,
  readRoster,
  readEvent(data: DataFolder, key: string): { stored: StoredEvent | undefined; problems: Problem[] } {
    const problems: Problem[] = [];
    return { stored: readEvent(data, key, (problem) => problems.push(problem)), problems };
  },
};
export type Chores = typeof chores;

const port = parentPort!;
createBirpc(chores, { post: (message) => port.postMessage(message), on: (receive) => port.on('message', receive) });
