// A browser's storage as a release left it. The sample is never edited: a later format gets a migration, and a sample beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MemoryDatabase } from '../support/memory-database';

const sample = (name: string) => JSON.parse(readFileSync(join(import.meta.dirname, '0.2.0', 'browser', name), 'utf8'));

test("a browser's games of 0.2.0 open with their notes, and its bin stays a bin", async () => {
  const { games, list } = new MemoryDatabase(sample('games.json')).openTab();
  const listing = await list();
  expect(listing.unreadable).toBe(0);
  expect(listing.games.filter(({ binned }) => binned)).toMatchObject([{ pgn: expect.stringContaining('Ada') }]);
  expect(await games.open('7c41e09b52aa-1')).toMatchObject({
    isOpenEnded: false,
    pgn: expect.stringMatching(/小雨.*\{中炮\}.*\(.*炮８平５/s),
  });
  const study = listing.games.find(({ id }) => id.startsWith('study-'))!;
  expect(await games.open(study.id)).toMatchObject({ isOpenEnded: true, pgn: expect.stringContaining('兵七进一') });
});
