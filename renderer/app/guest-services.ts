// A browser gets its services from the host that served it, if any, and from itself.
import { create } from 'zustand';
import { DEFAULT_SETTINGS, settingsSchema } from '../../shared/owner/settings';
import { ADDRESS } from '../services/addresses';
import { recall, remember } from '../services/browser-storage';
import { provide, type OwnGames } from '../services/services';
import { inBackground } from '../services/trouble';
import { currentAddress } from '../ui/navigation';
import { useSettingsStore } from '../ui/settings';
import { today } from '../ui/time';
import type * as OnItsOwn from './on-its-own';
import { IS_SITE } from './site';
import { startWebVisit } from './web-visit';

/** Nothing, until it has been fetched, which is its only change. */
export const useOnItsOwn = create<typeof OnItsOwn | null>(() => null);

function provideFrom(loaded: typeof OnItsOwn, journalName?: unknown): typeof OnItsOwn {
  if (useOnItsOwn.getState()) return loaded;
  useOnItsOwn.setState(loaded, true);
  if (typeof journalName === 'string') loaded.takeUp(journalName);
  loaded.provideHotSeat();
  return loaded;
}

/** `journalName` is of the game that this tab had on its screen before a reload. */
export async function loadOnItsOwn(journalName?: unknown): Promise<typeof OnItsOwn> {
  return provideFrom(await import('./on-its-own'), journalName);
}

const games = async (): Promise<OwnGames> => (await loadOnItsOwn()).ownGames;

const OWN_GAMES: OwnGames = {
  records: async (...which) => (await games()).records(...which),
  open: async (id) => (await games()).open(id),
  begin: async (pgn) => (await games()).begin(pgn),
  edit: async (key, edit) => (await games()).edit(key, edit),
  look: async (key, edit) => (await games()).look(key, edit),
  release: async (key) => (await games()).release(key),
  keep: async (pgn) => (await games()).keep(pgn),
  export: async (what, format) => (await games()).export(what, format),
  writesGbk: false,
};

/** It fetches nothing itself: the host may just have gone, and a browser remembers a script that failed. */
function onceLoaded(job: (loaded: typeof OnItsOwn) => void): void {
  const loaded = useOnItsOwn.getState();
  if (loaded) job(loaded);
  else useOnItsOwn.subscribe(() => onceLoaded(job));
}

export async function connectGuest(): Promise<void> {
  useSettingsStore.setState({
    settings: settingsSchema.safeParse(recall('localStorage', 'settings')).data ?? DEFAULT_SETTINGS,
    save: () => remember('localStorage', 'settings', { version: 1, ...useSettingsStore.getState().settings }),
  });
  provide({ ownGames: OWN_GAMES });
  // A link leads to its table, whatever the tab was doing.
  if (currentAddress() === ADDRESS.entry) remember('sessionStorage', 'hot-seat', null);
  const journalName = recall('sessionStorage', 'hot-seat');
  if (IS_SITE || journalName !== null) await loadOnItsOwn(journalName);
  if (IS_SITE) return;
  startWebVisit({
    onPlayed: (table) => onceLoaded(({ fileGame }) => inBackground(fileGame(table, today()))),
    onDone: () => onceLoaded(({ pageEngine }) => pageEngine.warmUp()),
  });
}
