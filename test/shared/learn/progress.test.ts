import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Backlog } from '../../../main/storage/backlog';
import { ProgressFile } from '../../../main/storage/progress-file';
import { StoredProgress } from '../../../renderer/services/in-browser/progress';
import { exerciseOfMistake } from '../../../shared/learn/mistakes';
import {
  makeEntries,
  mergeEntries,
  PROGRESS_HEADER,
  readProgress,
  type Entry,
} from '../../../shared/learn/progress/entries';
import { isGuess, standingOf } from '../../../shared/learn/progress/standing';
import { ROOT, temporaryFolder } from '../../support/command';

const tried = (id: string, stars: 0 | 1 | 2 | 3, at: number, rating?: number): Entry => ({
  kind: 'try',
  at,
  id,
  stars,
  ...(rating && { rating }),
});
const [FIRST, SECOND, THIRD] = [tried('course/a', 3, 1), tried('course/b', 2, 2), tried('course/c', 1, 3)];

test('merging loses nothing, and gives the same in any order and however often', () => {
  const entry = fc
    .tuple(fc.constantFrom('a', 'b'), fc.constantFrom(0, 3), fc.nat(3))
    .map(([id, stars, at]) => tried(id, stars, at, 900));
  fc.assert(
    fc.property(fc.array(entry), fc.array(entry), fc.array(entry), (a, b, c) => {
      const merged = mergeEntries(a, b, c);
      expect(mergeEntries(mergeEntries(c, a), mergeEntries(b, a), merged)).toEqual(merged);
      for (const each of [...a, ...b, ...c]) expect(merged).toContainEqual(each);
    }),
    { seed: 17 },
  );
});

test('two devices’ files joined end to end are one, whatever their line ends', () => {
  const text = `\ufeff${PROGRESS_HEADER}${makeEntries([SECOND, FIRST])}${PROGRESS_HEADER}${makeEntries([FIRST, THIRD])}`;
  const { entries, damagedLines } = readProgress(text.replaceAll('\n', '\r\n'));
  expect([mergeEntries(entries), damagedLines]).toEqual([[FIRST, SECOND, THIRD], 0]);
});

test('the best stars stand, and a rating is a guess until it has been tried', () => {
  const { marks, rating } = standingOf([tried('course/a', 3, 1), tried('course/a', 1, 2)]);
  expect([marks.get('course/a')?.stars, isGuess(rating)]).toEqual([3, true]);
  const many = Array.from({ length: 20 }, (_, at) => tried(`puzzle/${at}`, at % 2 ? 3 : 0, at, 900));
  expect(isGuess(standingOf(many).rating)).toBe(false);
});

test('the sample of version 1 opens whole', () => {
  const { entries, damagedLines } = readProgress(
    readFileSync(join(ROOT, 'test/released/0.2.0/data/progress.jsonl'), 'utf8'),
  );
  const { marks, experience, bestRun, mistakes, rating } = standingOf(mergeEntries(entries));
  expect([damagedLines, marks.get('course/board-lines')?.stars, experience, bestRun]).toEqual([0, 3, 'moves', 12]);
  expect(rating.rating).toBeLessThan(850);
  expect(mistakes.map(exerciseOfMistake)).toMatchObject([{ goal: { kind: 'better' } }]);
});

function inFile() {
  const folder = temporaryFolder();
  const [path, told] = [join(folder, 'progress.jsonl'), [] as string[]];
  return {
    told,
    open: () => new ProgressFile(path, new Backlog(({ code }) => told.push(code))),
    text: () => readFileSync(path, 'utf8'),
    put: (text: string) => writeFileSync(path, text),
    spoil: (text: string) => appendFileSync(path, text),
    aside: () =>
      readdirSync(folder)
        .filter((name) => name.includes('damaged'))
        .map((name) => readFileSync(join(folder, name), 'utf8')),
  };
}

function inBrowser() {
  const [items, told] = [new Map<string, string>(), [] as string[]];
  const text = () => items.get('chuhe.progress')!;
  const put = (content: string) => items.set('chuhe.progress', content);
  function open() {
    const progress = new StoredProgress(() => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
    }));
    progress.trouble.subscribe((trouble) => told.push(trouble!));
    return progress;
  }
  const aside = () => [...items].filter(([key]) => key.includes('damaged')).map(([, value]) => value);
  return { told, open, text, put, spoil: (more: string) => put(text() + more), aside };
}

describe.each([inFile, inBrowser])('%o', (newPlace) => {
  test('two copies that add in turn lose nothing of each other’s', async () => {
    const place = newPlace();
    const [one, other] = [place.open(), place.open()];
    await one.add([FIRST]);
    await other.add([SECOND]);
    await one.add([THIRD]);
    expect([await place.open().read(), place.told]).toEqual([[FIRST, SECOND, THIRD], []]);
  });

  test.each(['{"kind":"try","at":9,"id":"cou', '\0\0\0\n', '{"kind":"try","at":9,"id":"x","stars":7}\n'])(
    'damage such as %j is set aside and reported once, and the rest is kept',
    async (damage) => {
      const place = newPlace();
      await place.open().add([FIRST]);
      place.spoil(damage);
      const damaged = place.text();
      await place.open().add([SECOND]);
      expect([await place.open().read(), place.told, place.aside()]).toEqual([[FIRST, SECOND], ['damaged'], [damaged]]);
    },
  );

  test('what a newer Chuhe wrote is left as it is', async () => {
    const place = newPlace();
    const newer = '{"version":2}\n{"kind":"badge"}\n';
    place.put(newer);
    const progress = place.open();
    await progress.add([FIRST]);
    expect([place.text(), await progress.read(), place.told[0]]).toEqual([newer, [FIRST], 'newer']);
  });
});

test('a browser that is full says so, and stores what it owes once there is room', async () => {
  let [text, isFull] = ['', true];
  const progress = new StoredProgress(() => ({
    getItem: () => text,
    setItem(_key, value) {
      if (isFull) throw new DOMException('full', 'QuotaExceededError');
      text = value;
    },
  }));
  await progress.add([FIRST]);
  expect(progress.trouble.getState()).toBe('refused');
  isFull = false;
  await progress.add([SECOND]);
  expect(readProgress(text).entries).toEqual([FIRST, SECOND]);
});
