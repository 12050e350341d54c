// Two players at a browser's screen, with a hall of its own in the page.
import { create } from 'zustand';
import { part } from '../../shared/guest/parting';
import { Visit } from '../../shared/guest/visit';
import type { Hall } from '../../shared/hall/hall';
import { openPrivateTable, type Seating } from '../../shared/guest/own-table';
import { GameKeeper, type GameStorage } from '../../shared/journal/keeper';
import { isTable } from '../../shared/journal/lines';
import { summarise } from '../../shared/owner/saved-game';
import { isResumable } from '../../shared/rooms/game/state';
import { playersAt } from '../../shared/rooms/game/table';
import { SIDES } from '../../shared/rules/sides';
import { showVisit } from '../services/addresses';
import { remember } from '../services/browser-storage';
import { fileGame } from '../services/in-browser/games';
import { Journals, type NamedJournal } from '../services/in-browser/journals';
import type { StorageRefusal } from '../services/in-browser/refusal';
import { afterLeaving } from '../services/leaving';
import { provide } from '../services/services';
import { newToken, randomHex } from '../services/tokens';
import { resetTable, showView } from '../services/visit';
import { pageTime, today } from '../ui/time';
import { lendScreen, waitsInClub } from './web-visit';

export const useJournalTrouble = create<{ readonly refusal: StorageRefusal | null; readonly isTaken: boolean }>(() => ({
  refusal: null,
  isTaken: false,
}));

let session: { readonly visit: Visit; readonly hall: Hall; readonly returnScreen: () => void } | undefined;

export const journals = new Journals({
  getStorage: () => localStorage,
  today,
  onRefusal: (refusal) => useJournalTrouble.setState({ refusal }),
  onTaken() {
    useJournalTrouble.setState({ isTaken: true });
    // The hall may be in the middle of a move.
    queueMicrotask(() => leave('kept'));
  },
});

const storage: GameStorage = {
  openJournal: (name) => journals.open(name),
  file: (kept, date, onFiled) => fileGame(kept, date).then((isSafe) => (isSafe ? onFiled() : undefined)),
};

/** A reload finds this tab's game by its journal's name. */
const tabStorage: GameStorage = {
  ...storage,
  openJournal(name) {
    remember('sessionStorage', 'hot-seat', name);
    return journals.open(name);
  },
};

const keeperIn = (where: GameStorage): GameKeeper => new GameKeeper(where, () => ({ venue: 'this-screen' }));

function finish({ kept }: NamedJournal): void {
  const keeper = keeperIn(storage);
  keeper.keep(kept);
  keeper.finish();
}

function leave(game: 'kept' | 'ended'): void {
  if (!session) return;
  const { visit, hall, returnScreen } = session;
  session = undefined;
  part(visit, game, pageTime.now());
  hall.close();
  remember('sessionStorage', 'hot-seat', null);
  returnScreen();
  listSavedGames();
}

function begin(token: string, seating: Seating): void {
  leave('kept');
  const returnScreen = lendScreen(() => leave('kept'));
  const visit = new Visit({
    token,
    name: '',
    time: pageTime,
    onView: showView,
    onConnection: (connection) => provide({ visit: { kind: 'this-screen', connection, leave } }),
  });
  resetTable((packet) => visit.send(packet));
  const time = { ...pageTime, wall: Date.now };
  const hall = openPrivateTable({ time, randomHex, newKeeper: () => keeperIn(tabStorage) }, visit, seating);
  session = { visit, hall, returnScreen };
  useJournalTrouble.setState({ isTaken: false });
  listSavedGames();
}

/** Says whether the game is still there. */
export function takeUp(name: string): boolean {
  const table = journals.read(name)?.kept;
  if (!table || !isTable(table)) return false;
  begin(playersAt(table)[0]?.token ?? newToken(), { restores: table });
  return true;
}

function whenScreenIsFree(next: () => void): void {
  if (waitsInClub()) next();
  else afterLeaving(next);
}

function abandon(name: string): void {
  const game = journals.read(name);
  if (game) finish(game);
  listSavedGames();
}

function listSavedGames(): void {
  const games = journals
    .shelved()
    .filter(({ kept }) => isResumable(kept))
    .sort((a, b) => b.date.localeCompare(a.date))
    .map(summarise);
  const resume = (name: string): void => whenScreenIsFree(() => (takeUp(name) ? showVisit() : listSavedGames()));
  provide({ savedGames: { games, resume, abandon } });
}

export function provideHotSeat(): void {
  // A tab may have been closed on a game that had ended, or never begun.
  for (const game of journals.shelved()) if (!isResumable(game.kept)) finish(game);
  window.addEventListener('storage', () => {
    journals.checkOpen();
    listSavedGames();
  });
  listSavedGames();
  provide({
    hotSeat: {
      play: (terms) =>
        whenScreenIsFree(() => {
          begin(newToken(), { opens: { terms, sides: SIDES } });
          showVisit();
        }),
    },
  });
}
