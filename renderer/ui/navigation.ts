// Moving between screens, on the browser's own history. The address is in the fragment, so the page works from any folder.
import { useEffect, useEffectEvent } from 'react';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';

export const HOME = '/home';

/** A link's join code or owner's key stays in front of the address, where a reload finds it: `#code=123456/table`. */
const PASS = /^#((code|owner)=[^/]*)?/;
const MAX_TRAIL = 20;
/** A browser says nothing if it has dropped the entry that was asked for. */
const BACK_TIMEOUT_MS = 1000;

/** Kept with each entry of the history. */
interface Entry {
  /** The addresses that Back leads through, the nearest last. */
  readonly trail: readonly string[];
  /** It stands for whatever dialogs are open over the entry before it. */
  readonly isOverlay?: boolean;
}

const FIRST: Entry = { trail: [] };
const entry = (): Entry => (history.state as Entry | null) ?? FIRST;

export function currentAddress(): string {
  return location.hash.replace(PASS, '') || '/';
}

export function hrefOf(address: string): string {
  return (PASS.exec(location.hash)?.[0] ?? '#') + address;
}

/** Going back takes a moment, and what is asked for meanwhile waits its turn. */
const waiting: (() => void)[] = [];
let backTimer: number | undefined;
const overlays: (() => void)[] = [];
let overlaid: string | undefined;

function stepBack(): void {
  backTimer = window.setTimeout(arrive, BACK_TIMEOUT_MS);
  history.back();
}

function proceed(): void {
  while (backTimer === undefined && waiting.length > 0) waiting.shift()!();
  overlaid = entry().isOverlay ? currentAddress() : undefined;
}

function arrive(): void {
  clearTimeout(backTimer);
  backTimer = undefined;
  proceed();
}

/** Each step starts from a screen's own entry. */
function inTurn(step: () => void): void {
  waiting.push(() => entry().isOverlay && stepBack(), step);
  proceed();
  matchOverlaysSoon();
}

function matchOverlays(): void {
  if (overlays.length > 0 === Boolean(entry().isOverlay)) return;
  if (overlays.length === 0) stepBack();
  else navigate(location.href, { state: { ...entry(), isOverlay: true } });
}

/** One dialog often gives way to another, so this waits for the screen to settle. */
function matchOverlaysSoon(): void {
  setTimeout(() => {
    waiting.push(matchOverlays);
    proceed();
  });
}

window.addEventListener('popstate', () => {
  if (backTimer === undefined && overlaid === currentAddress()) overlays.at(-1)?.();
  arrive();
  matchOverlaysSoon();
});
// A reload closes every dialog.
matchOverlaysSoon();

/** The browser puts a page back where it was after Back, but does not start a new address at its top. */
function show(address: string, trail: Entry['trail'], isReplacing = false): void {
  navigate(hrefOf(address), { replace: isReplacing, state: { trail } });
  scrollTo(0, 0);
}

function push(address: string): void {
  const trail = [...entry().trail, currentAddress()].slice(-MAX_TRAIL);
  if (address !== currentAddress()) show(address, trail);
}

function replace(address: string): void {
  if (address === entry().trail.at(-1)) stepBack();
  else show(address, entry().trail, true);
}

/** With `replace`, the screen that is showing is not one to come back to. */
export function goTo(address: string, options?: { readonly replace?: boolean }): void {
  const from = currentAddress();
  // Two parts of a screen may both find that it has lost its subject.
  inTurn(() => (options?.replace ? from === currentAddress() && replace(address) : push(address)));
}

/** Opens a screen from which Back leads to `beneath`. The one showing is dropped if `isSpent` says so. */
export function goOver(beneath: string, address: string, isSpent: (address: string) => boolean): void {
  inTurn(() => {
    const [from, { trail }] = [currentAddress(), entry()];
    if (from === address && trail.at(-1) === beneath) return;
    if (trail.at(-1) === address && trail.at(-2) === beneath) return stepBack();
    const isDropped = from === address || isSpent(from);
    if (isDropped && trail.at(-1) === beneath) return replace(address);
    if (isDropped) replace(beneath);
    else push(beneath);
    push(address);
  });
}

/** A screen that was opened by its address has nothing beneath it but Home. */
export function goBack(): void {
  inTurn(() => (entry().trail.length > 0 ? stepBack() : replace(HOME)));
}

export function useAddress(): string {
  return useLocationProperty(currentAddress);
}

/** The nearest address that passes the test: this one, or one that Back leads to. */
export function useNearestAddress(test: (address: string) => boolean): string {
  return useLocationProperty(() => [...entry().trail, currentAddress()].filter(test).at(-1) ?? HOME);
}

/** The router's view of all this. */
export function useRouterLocation(): [address: string, go: typeof goTo] {
  return [useAddress(), goTo];
}

/** Has Back close something that lies over the screen, for as long as the component is there. */
export function useCloseOnBack(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const overlay = (): void => close();
    overlays.push(overlay);
    matchOverlaysSoon();
    return () => {
      overlays.splice(overlays.indexOf(overlay), 1);
      matchOverlaysSoon();
    };
  }, []);
}
