// Tells a browser's other tabs that this one has a game against a person, so that they offer no engine either.
import { offersEngine, type GuestView } from '../../shared/guest/view';
import { isUnderWay, isWatching } from '../../shared/rooms/game/state';
import { recall, remember } from './browser-storage';

/** A tab that is closed cannot say that its game is over. */
const LASTS_MS = 10 * 60_000;

const RENEWED_EVERY_MS = 60_000;

/** Runs while this tab has the mark, since a long think brings no news. */
let renewing: number | undefined;

function mark(isLive: boolean): void {
  remember('localStorage', 'live-game', isLive ? Date.now() : null);
}

/** `view` is missing once the game has been given up. */
export function markLiveGame(view: GuestView | undefined): void {
  const table = view?.table;
  const isLive = Boolean(
    table && !isWatching(table) && isUnderWay(table) && table.pause !== 'adjourned' && !offersEngine(view),
  );
  // A tab that finds its seat with no game knows better than an earlier tab that had it.
  if (isLive || renewing !== undefined || table?.you.length) mark(isLive);
  clearInterval(renewing);
  renewing = isLive ? window.setInterval(() => mark(true), RENEWED_EVERY_MS) : undefined;
}

export function isLiveGameMarked(): boolean {
  return Math.abs(Date.now() - Number(recall('localStorage', 'live-game'))) < LASTS_MS;
}
