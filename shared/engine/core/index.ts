// What the compiled engine offers. `shared/engine/machine.ts` is its other side.
import { givesCheck } from './attacks';
import { clearCorrections } from './estimate';
import { clearHistory } from './history';
import { play, takeAsRoot } from './line';
import { clearTable } from './table';

export { bestLineFrom } from './best-line';
export { clearBoard, put } from './board';
export { countNodes, hasStopped, limitNodes } from './effort';
export { makeRoomForNet } from './evaluation';
export { beginLine } from './line';
export { setOversight } from './oversight';
export { perft } from './perft';
export { beginSearch, countRootMoves, dropLosingRepeats, dropRootMove, searchRoot } from './root';
export { ruledScore, setRules } from './rulings';
export { resizeTable } from './table';

export function playInGame(move: i32): void {
  play(move, givesCheck(move));
  takeAsRoot();
}

/** After this, a search gives what it would give in an engine just started. */
export function forget(): void {
  clearTable();
  clearHistory();
  clearCorrections();
}

const SUSPENSION_BYTES = 256 * 1024;
const SUSPENSION = memory.data(SUSPENSION_BYTES, 8);

/** Room for the search's stack while it is suspended, headed as Binaryen's Asyncify wants it. */
export function makeRoomToSuspend(): usize {
  store<usize>(SUSPENSION, SUSPENSION + 8);
  store<usize>(SUSPENSION + 4, SUSPENSION + SUSPENSION_BYTES);
  return SUSPENSION;
}
