// Each tab has a token of its own, so a reload regains the seat while a second tab is a second guest.
// A phone opens a new tab at every scan, so the browser also remembers the last token that had a seat.
import { recall, remember } from './browser-storage';

function asToken(kept: unknown): string | undefined {
  return typeof kept === 'string' ? kept : undefined;
}

export function tabToken(): string | undefined {
  return asToken(recall('sessionStorage', 'token'));
}

export function lastSeatToken(): string | undefined {
  return asToken(recall('localStorage', 'seat'));
}

export function tabWasWatching(): boolean {
  return recall('sessionStorage', 'place') === 'spectator';
}

export function keepToken(token: string, place: 'door' | 'seat' | 'spectator'): void {
  remember('sessionStorage', 'token', token);
  remember('sessionStorage', 'place', place);
  if (place === 'seat') remember('localStorage', 'seat', token);
}

/** A page served over plain HTTP has no `randomUUID`. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function newToken(): string {
  return randomHex(16);
}
