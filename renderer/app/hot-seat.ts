// Two players at a browser's screen, or one and the computer, with a hall of its own in the page.
import { create } from 'zustand';
import type { Level } from '../../shared/engine/answers';
import { part } from '../../shared/guest/parting';
import { Visit } from '../../shared/guest/visit';
import type { Hall } from '../../shared/hall/hall';
import { openPrivateTable, type Seating } from '../../shared/guest/own-table';
import { GameKeeper, type GameStorage } from '../../shared/journal/keeper';
import { isTable } from '../../shared/journal/lines';
import type { ComputerRequest } from '../../shared/owner/api';
import { summarise } from '../../shared/owner/saved-game';
import { isResumable } from '../../shared/rooms/game/state';
import { playersAt } from '../../shared/rooms/game/table';
import { SIDES } from '../../shared/rules/sides';
import { showVisit } from '../services/addresses';
import { remember } from '../services/browser-storage';
import { fileGame } from '../services/in-browser/games';
import { Journals, type NamedJournal } from '../services/in-browser/journals';
import { storedProgress } from '../services/in-browser/progress';
import type { StorageRefusal } from '../services/in-browser/refusal';
import { afterLeaving } from '../services/leaving';
import { provide } from '../services/services';
import { newToken, randomHex } from '../services/tokens';
import { resetTable, showView } from '../services/visit';
import { countWins } from '../services/wins';
import { useSettingsStore } from '../ui/settings';
import { pageTime, today } from '../ui/time';
import { forgetFault, newComputer, provideComputer } from './page-computer';
import { lendScreen, waitsInClub } from './web-visit';

export const useJournalTrouble = create<{ readonly refusal: StorageRefusal | null; readonly isTaken: boolean }>(() => ({
  refusal: null,
  isTaken: false,
}));

let session:
  | {
      readonly visit: Visit;
      readonly hall: Hall;
      readonly computer: Visit | undefined;
      readonly returnScreen: () => void;
    }
  | undefined;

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
  const { visit, hall, computer, returnScreen } = session;
  session = undefined;
  part(visit, game, pageTime.now());
  hall.close();
  computer?.stepAway();
  forgetFault();
  remember('sessionStorage', 'hot-seat', null);
  returnScreen();
  listSavedGames();
}

function begin(
  token: string,
  seating: Seating,
  seat?: { readonly token: string; readonly level?: Level | undefined },
): void {
  leave('kept');
  const computer = seat?.level && newComputer(seat.token, seat.level, (isOn) => hall.holdClocks(isOn)).visit;
  const returnScreen = lendScreen(() => leave('kept'));
  const visit = new Visit({
    token,
    name: computer ? useSettingsStore.getState().settings.name : '',
    time: pageTime,
    onView: showView,
    onConnection: (connection) =>
      provide({ visit: { kind: computer ? 'computer' : 'this-screen', connection, leave } }),
  });
  resetTable((packet) => visit.send(packet));
  const time = { ...pageTime, wall: Date.now };
  const hall: Hall = openPrivateTable({ time, randomHex, newKeeper: () => keeperIn(tabStorage) }, visit, {
    ...seating,
    computer: computer && { visit: computer, hosts: false },
  });
  session = { visit, hall, computer, returnScreen };
  useJournalTrouble.setState({ isTaken: false });
  listSavedGames();
}

/** Says whether the game is still there. */
export function takeUp(name: string): boolean {
  const table = journals.read(name)?.kept;
  if (!table || !isTable(table)) return false;
  const [user, computer] = ['owner', 'computer'].map((wanted) => playersAt(table).find(({ role }) => role === wanted));
  begin(user?.token ?? newToken(), { restores: table }, computer);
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

function playComputer({ side, terms, level }: ComputerRequest): void {
  const own = side === 'random' ? SIDES[Math.floor(Math.random() * SIDES.length)]! : side;
  whenScreenIsFree(() => {
    begin(newToken(), { opens: { terms, sides: [own] } }, { token: newToken(), level });
    showVisit();
  });
}

export function provideHotSeat(): void {
  provideComputer(playComputer);
  countWins();
  useSettingsStore.subscribe(({ settings }) => session?.computer && session.visit.rename(settings.name));
  // A tab may have been closed on a game that had ended, or never begun.
  for (const game of journals.shelved()) if (!isResumable(game.kept)) finish(game);
  window.addEventListener('storage', () => {
    journals.checkOpen();
    listSavedGames();
  });
  listSavedGames();
  provide({
    progress: storedProgress,
    hotSeat: {
      play: (terms) =>
        whenScreenIsFree(() => {
          begin(newToken(), { opens: { terms, sides: SIDES } });
          showVisit();
        }),
    },
  });
}
