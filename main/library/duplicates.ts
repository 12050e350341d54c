// The games of an import that the library has already. They wait, so that each file is read and written once for many.
import { unmergeNotes } from '../../shared/records/merge-notes';
import { parsePgn, readPgn } from '../../shared/records/read-pgn';
import type { GameRecord, Tags } from '../../shared/records/record';
import { makePgn, makeTags } from '../../shared/records/write-pgn';
import { merge, movesIn, recordOf, type Copy } from './copies';
import { digestOf, type Card } from './entry';
import { gameId, type IndexedFiles, type OpenFile } from './indexed-files';
import { unmergeTags } from './merge-tags';
import { fenced, isAsWeWrite, notationOf, revise } from './revise';

/** `listed` is how the caller will name it. */
export interface Duplicate<Name> {
  readonly line: string;
  readonly copy: Copy;
  readonly listed: Name;
}

/** `id` is of the library's copy, unless that is only now being added. */
export interface Outcome<Name> {
  readonly duplicate: Duplicate<Name>;
  readonly id?: string;
  readonly hasAdded: boolean;
}

/** What is needed to take one game's merge back. */
export interface Enrichment {
  readonly place: number;
  readonly line: string;
  readonly before: string;
  readonly after: string;
}

/** A book may have thousands of chapters with no moves, and comparing each with each would take minutes. */
const MAX_COMPARED = 100;

/** Puts the duplicate into the first copy that has all of it, or else the first that can take it. */
function absorb(
  copies: { copy: Copy }[],
  duplicate: Duplicate<unknown>,
): { at: number; hasAdded: boolean } | undefined {
  const merged = copies.slice(0, MAX_COMPARED).map(({ copy }) => merge(copy, duplicate.copy));
  const whole = merged.findIndex((copy, at) => copy === copies[at]!.copy);
  if (whole >= 0) return { at: whole, hasAdded: false };
  const at = merged.findIndex(Boolean);
  if (at < 0) return undefined;
  copies[at]!.copy = merged[at]!;
  return { at, hasAdded: true };
}

/** With only its tags written anew, if they are as we write them. */
function retagged(text: string, tags: Tags, newTags: Tags): string | undefined {
  const heading = makeTags(tags);
  return heading && text.startsWith(heading) ? makeTags(newTags) + text.slice(heading.length) : undefined;
}

function cardsOf(indexed: IndexedFiles, { shelved: { name } }: OpenFile): Card[] {
  return indexed.consult((catalog) => (indexed.files.get(name)?.index.rows() ?? []).map((row) => catalog.card(row)));
}

export class Duplicates<Name> {
  size = 0;
  private readonly byLine = new Map<string, Duplicate<Name>[]>();

  constructor(private readonly indexed: IndexedFiles) {}

  add(duplicate: Duplicate<Name>): void {
    const others = this.byLine.get(duplicate.line);
    if (others) others.push(duplicate);
    else this.byLine.set(duplicate.line, [duplicate]);
    this.size++;
  }

  /** The files that have a game with the same line as one of these. */
  fileNames(): string[] {
    return this.indexed.consult((catalog) => {
      const numbers = new Set([...this.byLine.keys()].flatMap((line) => catalog.filesWith(line)));
      return [...this.indexed.files.values()].filter(({ number }) => numbers.has(number)).map(({ name }) => name);
    });
  }

  /** Merges those that fit the games of one file. Throws if the disk refuses. */
  mergeInto(name: string): { readonly outcomes: Outcome<Name>[]; readonly enrichments: Enrichment[] } {
    const { indexed } = this;
    const file = indexed.read(name);
    if (!file) return { outcomes: [], enrichments: [] };
    const twinsByLine = new Map<string, { place: number; copy: Copy; readonly original: Copy }[]>();
    for (const [place, { line, plies, notes }] of cardsOf(indexed, file).entries()) {
      const game = file.games[place];
      const [draft] = game && this.byLine.has(line) ? readPgn(game.text) : [];
      if (!game || !draft) continue;
      const copy = { tags: draft.tags, result: game.result, plies, notes, moves: movesIn(game.text) };
      twinsByLine.set(line, [...(twinsByLine.get(line) ?? []), { place, copy, original: copy }]);
    }

    const absorbed: (Outcome<Name> & { readonly place: number })[] = [];
    const [replacements, newTags, lines] = [
      new Map<number, string>(),
      new Map<number, Tags>(),
      new Map<number, string>(),
    ];
    let needsCopy = false;
    for (const [line, twins] of twinsByLine) {
      const left = this.byLine.get(line)!.filter((duplicate) => {
        const found = absorb(twins, duplicate);
        if (found) absorbed.push({ duplicate, hasAdded: found.hasAdded, place: twins[found.at]!.place });
        return !found;
      });
      if (left.length > 0) this.byLine.set(line, left);
      else this.byLine.delete(line);
      for (const { place, copy, original } of twins.filter((twin) => twin.copy !== twin.original)) {
        const game = file.games[place]!;
        const text =
          copy.moves === original.moves &&
          copy.result === original.result &&
          retagged(game.text, original.tags, copy.tags);
        const record = text ? undefined : recordOf(copy);
        replacements.set(place, text || makePgn(record!, notationOf(record!, file.encoding)));
        lines.set(place, line);
        if (text) newTags.set(place, copy.tags);
        else needsCopy ||= !isAsWeWrite(game.text, file.encoding);
      }
    }

    let games: readonly { readonly text: string }[] = file.games;
    if (replacements.size > 0) {
      const revision = revise(file, replacements);
      indexed.save(file, revision, { needsCopy, newTags });
      games = revision.games;
    }
    return {
      outcomes: absorbed.map(({ place, ...outcome }) => ({
        ...outcome,
        id: gameId(name, digestOf(games[place]?.text ?? '')),
      })),
      enrichments: Array.from(lines, ([place, line]) => ({
        place,
        line,
        before: fenced(file.games[place]!),
        after: games[place]?.text ?? '',
      })),
    };
  }

  /** Those that fitted no game of the library are merged among themselves, and become games of their own. */
  takeRest(): { readonly games: { record: GameRecord; listed: Name }[]; readonly outcomes: Outcome<Name>[] } {
    const outcomes: Outcome<Name>[] = [];
    const games = [...this.byLine.values()].flatMap((duplicates) => {
      const kept: { copy: Copy; listed: Name }[] = [];
      for (const duplicate of duplicates) {
        const found = absorb(kept, duplicate);
        if (found) outcomes.push({ duplicate, hasAdded: found.hasAdded });
        else kept.push({ ...duplicate });
      }
      return kept.map(({ copy, listed }) => ({ record: recordOf(copy), listed }));
    });
    this.byLine.clear();
    this.size = 0;
    return { games, outcomes };
  }
}

/** Takes merges back out of one file, and keeps what has been written in its games since. Throws if the disk refuses. */
export function unmerge(indexed: IndexedFiles, name: string, enrichments: readonly Enrichment[]): void {
  const file = indexed.read(name);
  if (!file) return;
  const entries = cardsOf(indexed, file);
  const places = new Map(file.games.map(({ text }, place) => [text, place]));
  const replacements = new Map<number, string>();
  let needsCopy = false;
  for (const { place: oldPlace, line, before, after } of enrichments) {
    const untouched = places.get(after);
    if (untouched !== undefined) {
      replacements.set(untouched, before);
      continue;
    }
    const place = entries[oldPlace]?.line === line ? oldPlace : entries.findIndex((entry) => entry.line === line);
    const text = file.games[place]?.text;
    if (text === undefined) continue;
    const [now, old, merged] = [parsePgn(text), parsePgn(before), parsePgn(after)];
    const tags = unmergeTags(now.tags, old.tags, merged.tags);
    const record = { ...now, tags, root: unmergeNotes(now.root, old.root, merged.root) };
    replacements.set(place, makePgn(record, notationOf(now, file.encoding)));
    needsCopy = true;
  }
  if (replacements.size > 0) indexed.save(file, revise(file, replacements), { needsCopy });
}
