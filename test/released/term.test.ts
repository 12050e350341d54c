import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App } from '../support/app';
import { ROOT, runChuhe, temporaryFolder } from '../support/command';

test('a backup of 0.2.0 restores, with its people, games, progress, work and lesson', async () => {
  const dataDir = temporaryFolder();
  expect(runChuhe('restore', join(ROOT, 'test/released/0.2.0/backup.zip'), '--data-dir', dataDir).status).toBe(0);
  const { api, owner } = new App(dataDir);
  const { people, works } = await api.readPeople();
  expect(people.map(({ name, current, days }) => [name, current!.value, days])).toEqual([
    ['小雨', 1662, ['2026-12-31']],
    ['Minh', 1338, ['2026-12-31']],
  ]);
  expect((await api.readFiles([1]))[0].progress).toEqual([{ kind: 'try', at: 1, id: 'course/board-lines', stars: 3 }]);
  const [lesson] = await api.listLessons();
  expect(lesson).toMatchObject({ title: 'Mates', items: [{ id: 'course/mate-chariots' }, { prompt: 'Mate in one' }] });
  expect(works).toMatchObject([{ title: 'Mates', items: lesson.items }]);
  await owner.hostClub({ settings: owner.state.savedClub!.settings, anyPort: true });
  expect(owner.state.problems).toEqual([]);
});
