import type { Backlog } from '../storage/backlog';
import type { DataFolder } from '../storage/data-folder';
import { GameStore } from '../storage/game-store';
import { PeopleFile } from '../storage/people-file';
import { StudyStore } from './study-store';

/** What a process that plays or hosts keeps in the data folder. */
export class Stores {
  readonly games: GameStore;
  readonly studies: StudyStore;
  readonly people: PeopleFile;

  constructor(
    readonly data: DataFolder,
    readonly backlog: Backlog,
  ) {
    this.games = new GameStore(data, backlog);
    this.studies = new StudyStore(data, backlog);
    this.people = new PeopleFile(data, backlog);
  }

  /** Whatever the backlog has after this is lost. */
  async close(): Promise<void> {
    await Promise.all([this.games.settled(), this.studies.settled()]);
    await this.backlog.close();
    this.people.close();
  }
}
