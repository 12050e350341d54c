// `chuhe people`: everyone whom this host knows.
import { existsSync } from 'node:fs';
import { finishRestore } from '../backup/swap';
import { makeCsv } from '../club/exports';
import { takeUpTournaments } from '../club/people/entrants';
import { listOf } from '../club/people/list';
import { Backlog } from '../storage/backlog';
import { dataFolder } from '../storage/data-folder';
import { EventStore } from '../storage/event-store';
import { lock } from '../storage/lock';
import { PeopleFile } from '../storage/people-file';
import type { PeopleOptions } from './program';
import { problemLog } from './terminal';

export function runPeople({ dataDir, to }: PeopleOptions): void {
  const [data, backlog] = [dataFolder(dataDir), new Backlog(problemLog())];
  finishRestore(data, backlog.report);
  const file = new PeopleFile(data, backlog);
  // A club that is running has taken them up already.
  const unlock = existsSync(data.events) ? lock(data.club) : undefined;
  if (unlock) takeUpTournaments(file, new EventStore(data, backlog));
  unlock?.();
  file.close();
  const rows = listOf(file.register).people.map(({ id, name, note, games }) => ({
    name,
    class: note,
    rating: Math.round(file.register.ratings.get(id)!.rating),
    games,
  }));
  const cells = [['name', 'class', 'rating', 'games'], ...rows.map((row) => Object.values(row))];
  process.stdout.write(to === 'json' ? `${JSON.stringify(rows, null, 2)}\n` : makeCsv(cells, ','));
}
