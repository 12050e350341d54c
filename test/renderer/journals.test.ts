import { expect, test } from 'vitest';
import { Journals } from '../../renderer/services/in-browser/journals';
import { Sitting } from '../support/table';

const NAME = 'key-1.table.jsonl';
const HERE = { venue: 'this-screen' } as const;

class LocalStorage {
  readonly items = new Map<string, string>();
  isFull = false;

  get length() {
    return this.items.size;
  }

  key = (at: number) => [...this.items.keys()][at] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem = (key: string, text: string) => {
    if (this.isFull) throw new DOMException('', 'QuotaExceededError');
    this.items.set(key, text);
  };
}

function openTab(storage: LocalStorage, today = '2026-01-02') {
  const told: unknown[] = [];
  const journals = new Journals({
    getStorage: () => storage,
    today: () => today,
    onTaken: () => told.push('taken'),
    onRefusal: (refusal) => told.push(refusal),
  });
  return { journals, told };
}

const tableAfter = (...moves: string[]) => new Sitting().play(...moves).table;
const pliesIn = (storage: LocalStorage) => openTab(storage).journals.read(NAME)?.kept.game.plies.length;

test('a game that is taken up on another day keeps its date', () => {
  const storage = new LocalStorage();
  openTab(storage).journals.open(NAME).append(tableAfter('h2e2'), HERE);
  expect(openTab(storage, '2026-03-04').journals.open(NAME).date).toBe('2026-01-02');
});

test('a tab that was asleep while another played on cannot overwrite or remove those moves', () => {
  const storage = new LocalStorage();
  const sleeper = openTab(storage);
  const journal = sleeper.journals.open(NAME);
  journal.append(tableAfter('h2e2'), HERE);
  openTab(storage)
    .journals.open(NAME)
    .append(tableAfter('h2e2', 'h9g7', 'h0g2'), HERE);
  journal.append(tableAfter('h2e2', 'h7e7'), HERE);
  journal.remove();
  expect([sleeper.told, pliesIn(storage)]).toEqual([['taken'], 3]);
});

test('a game with no move goes on after another tab has cleared its journal away', () => {
  const storage = new LocalStorage();
  const { journals, told } = openTab(storage);
  const journal = journals.open(NAME);
  journal.append(tableAfter(), HERE);
  openTab(storage).journals.open(NAME).remove();
  journals.checkOpen();
  journal.append(tableAfter('h2e2'), HERE);
  expect([told, pliesIn(storage)]).toEqual([[], 1]);
});

test('moves that the browser refused are in the page, and are stored with the next that it takes', () => {
  const storage = new LocalStorage();
  const { journals, told } = openTab(storage);
  const journal = journals.open(NAME);
  journal.append(tableAfter('h2e2'), HERE);
  storage.isFull = true;
  journal.append(tableAfter('h2e2', 'h9g7'), HERE);
  expect([journals.unsaved()[0].kept.game.plies.length, pliesIn(storage)]).toEqual([2, 1]);
  storage.isFull = false;
  journal.append(tableAfter('h2e2', 'h9g7', 'h0g2'), HERE);
  expect([told, pliesIn(storage)]).toEqual([['full', null], 3]);
});

test("a newer Chuhe's journal is not offered, and is left as it is", () => {
  const storage = new LocalStorage();
  storage.setItem(`chuhe.journal.${NAME}`, '{"version":99}\n{}\n');
  expect([openTab(storage).journals.shelved(), storage.length]).toEqual([[], 1]);
});
