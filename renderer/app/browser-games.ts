// A browser's own games, whose code is kept out of the first load.
import { isWatching, type TableView } from '../../shared/rooms/game/state';
import type * as Games from '../services/in-browser/games';
import { provide } from '../services/services';
import { inBackground } from '../services/trouble';
import { today } from '../ui/time';

export function loadBrowserGames(): Promise<typeof Games> {
  return import('../services/in-browser/games');
}

export function provideBrowserGames(): void {
  const games = async (): Promise<typeof Games.ownGames> => (await loadBrowserGames()).ownGames;
  const ownGames: typeof Games.ownGames = {
    open: async (id) => (await games()).open(id),
    begin: async (pgn) => (await games()).begin(pgn),
    edit: async (key, edit) => (await games()).edit(key, edit),
    look: async (key, edit) => (await games()).look(key, edit),
    release: async (key) => (await games()).release(key),
    keep: async (pgn) => (await games()).keep(pgn),
    export: async (what, format) => (await games()).export(what, format),
    writesGbk: false,
  };
  provide({ ownGames });
}

/** Keeps a game from a host's table, as it stands, if this device played in it. */
export function filePlayedGame(table: TableView): void {
  if (isWatching(table) || table.game.plies.length === 0) return;
  inBackground(loadBrowserGames().then(({ fileGame }) => fileGame(table, today())));
}
