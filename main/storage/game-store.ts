import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GameKeeper, JOURNAL_SUFFIX, type GameStorage } from '../../shared/journal/keeper';
import { isTable, type Journalled, type Origin } from '../../shared/journal/lines';
import { goesOn, runnerOf, type Runner } from '../../shared/journal/shelved';
import { resignerOfShelved } from '../../shared/rooms/game/seating';
import { isResumable, resignationOf } from '../../shared/rooms/game/state';
import { sidesOf, type Token } from '../../shared/rooms/game/table';
import { errorCode } from '../system/system';
import type { Backlog } from './backlog';
import type { DataFolder } from './data-folder';
import { GameFiles } from './game-files';
import { JournalFile, type JournalFolder } from './journal-file';
import { Results } from './results';
import { readShelvedJournal } from './shelved-journal';

export interface ShelvedGame extends Journalled {
  readonly name: string;
}

/** A host keeps a result for 30 days after the game's end. */
const DROPPED_KEPT_MS = 90 * 24 * 3600_000;

function isDropped({ origin }: ShelvedGame): boolean {
  return origin.venue === 'joined' && origin.isDropped === true;
}

/** The games in a data folder: those in progress, in `journal/`, and those that are over, in `games/`. */
export class GameStore {
  readonly results: Results;
  readonly games: GameFiles;
  private readonly journals: JournalFolder;

  constructor(data: DataFolder, backlog: Backlog) {
    this.results = new Results(data.results, backlog);
    this.games = new GameFiles(data.games, backlog);
    this.journals = { path: data.journals, backlog, behind: new Map() };
  }

  keeper(origin: () => Origin): GameKeeper {
    const { journals, games, results } = this;
    const storage: GameStorage = {
      openJournal: (name) => new JournalFile(journals, name),
      file: (kept, date, onFiled) => games.file(kept, date, onFiled),
      rememberResult: (ended) => results.remember(ended),
    };
    return new GameKeeper(storage, origin);
  }

  /** The games that no running copy is playing and that could go on. Any other that has been left behind is filed. */
  findResumable(by: Runner): ShelvedGame[] {
    const found = this.all();
    for (const game of found) {
      const isForgotten = isDropped(game) && Date.now() - Date.parse(game.date) > DROPPED_KEPT_MS;
      if (isForgotten) new JournalFile(this.journals, game.name).remove();
      else if (!goesOn(game, found, by)) this.finish(game);
    }
    return found.filter((game) => goesOn(game, found, by) && !isDropped(game) && runnerOf(game.origin) === by);
  }

  /** Games at other hosts that were filed without their result, which those hosts may yet give. */
  dropped(): ShelvedGame[] {
    return this.all().filter(isDropped);
  }

  /** A game that this machine referees, if it is waiting in its journal with a seat for this token. */
  shelvedFor(token: Token, gameId: string): ShelvedGame | undefined {
    const name = `${gameId}.table${JOURNAL_SUFFIX}`;
    const game = this.names().includes(name) ? this.read(name) : undefined;
    return game && isTable(game.kept) && isResumable(game.kept) && sidesOf(game.kept, token).length > 0
      ? game
      : undefined;
  }

  /** Files a shelved game as it stands. */
  finish(game: ShelvedGame): void {
    this.keeperOf(game).finish();
  }

  /** The user will not go on with a shelved game. */
  abandon(game: ShelvedGame): void {
    const { kept } = game;
    const resigner = isTable(kept) ? resignerOfShelved(kept) : undefined;
    this.keeperOf(resigner ? { ...game, kept: { ...kept, outcome: resignationOf(resigner) } } : game).drop();
  }

  /** Settles once every game so far is on the disk or in the backlog. */
  async settled(): Promise<void> {
    await this.games.settled();
    await this.results.settled();
  }

  private keeperOf({ kept, origin }: ShelvedGame): GameKeeper {
    const keeper = this.keeper(() => origin);
    keeper.keep(kept);
    return keeper;
  }

  private all(): ShelvedGame[] {
    return this.names().flatMap((name) => this.read(name) ?? []);
  }

  private names(): string[] {
    const { path, backlog, behind } = this.journals;
    let names: string[] = [];
    try {
      names = readdirSync(path).filter((name) => name.endsWith(JOURNAL_SUFFIX));
    } catch (error) {
      if (existsSync(path) && errorCode(error) !== 'ENOTDIR') backlog.report({ code: 'unreadable', path });
    }
    return [...new Set([...names, ...behind.keys()])];
  }

  private read(name: string): ShelvedGame | undefined {
    const { path, backlog, behind } = this.journals;
    const game = behind.get(name) ?? readShelvedJournal(join(path, name), backlog.report);
    return game && { ...game, name };
  }
}
