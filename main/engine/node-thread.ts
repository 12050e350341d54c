import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Thread } from '../../shared/engine/thinker';

export const NODE_THREAD: Thread = { now: () => performance.now(), breathe: () => nextTurn() };
