import type { Explored, Query, Row } from '../../shared/owner/library';
import { parseSetup } from '../../shared/rules/fen';
import { hashOf } from '../../shared/rules/hash';
import { unchecked } from '../../shared/rules/setup';
import { NO_MOVE, type Entry } from './entry';
import { fold } from './fold';
import { gameId, type ShelvedFile } from './shelves';

export interface Found {
  readonly file: ShelvedFile;
  readonly entry: Entry;
}

export const IMPORTS_FOLDER = 'imported';

function hashOfFen(fen: string): number {
  const setup = parseSetup(fen);
  return setup.ok ? hashOf(unchecked(setup.value)) : NaN;
}

/** Each game that reaches the position, with the moves that its main line makes there. */
function* reaching({ entries, hashes, moves }: ShelvedFile, hash: number): Generator<[Entry, number[]]> {
  let [at, end] = [hashes.indexOf(hash), 0];
  for (const entry of entries) {
    if (at < 0) return;
    end += entry.size;
    if (at >= end) continue;
    const played: number[] = [];
    for (; at >= 0 && at < end; at = hashes.indexOf(hash, at + 1))
      if (!played.includes(moves[at]!)) played.push(moves[at]!);
    yield [entry, played];
  }
}

/** An import's folder is named for its time, and keeps its place however its games are edited. */
function addedAt({ name, changedAt }: ShelvedFile): number {
  const [, day, hours, minutes, seconds] =
    new RegExp(`^${IMPORTS_FOLDER}/(\\S+) (\\d\\d)(\\d\\d)(\\d\\d)`).exec(name) ?? [];
  return Date.parse(`${day}T${hours}:${minutes}:${seconds}`) || changedAt;
}

function matcher({ player = '', event = '', from = '', to = '', result }: Query): (entry: Entry) => boolean {
  const [playerWords = [], eventWords = []] = [player, event].map((text) =>
    text.split(/\s+/).map(fold).filter(Boolean),
  );
  // A game known only by its year is in any range that touches that year.
  const isInRange = (day: string): boolean =>
    day !== '' && day >= from.slice(0, day.length) && (!to || day.slice(0, to.length) <= to);
  return (entry) =>
    (!result || entry.result === result) &&
    (!(from || to) || isInRange(entry.day)) &&
    playerWords.every((word) => entry.foldedPlayers.includes(word)) &&
    eventWords.every((word) => entry.foldedEvent.includes(word));
}

export function search(files: Iterable<ShelvedFile>, query: Query): Found[] {
  const { fen, source, order = 'added' } = query;
  const matches = matcher(query);
  const hash = fen ? hashOfFen(fen) : undefined;
  const found = [...files]
    .filter(({ name }) => !source || name.startsWith(`${source}/`))
    .map((file) => ({ file, time: addedAt(file) }))
    .sort((a, b) => b.time - a.time || (a.file.name < b.file.name ? -1 : 1))
    .flatMap(({ file }) => {
      const entries = hash === undefined ? file.entries : Array.from(reaching(file, hash), ([entry]) => entry);
      return entries.filter(matches).map((entry) => ({ file, entry }));
    });
  if (order === 'added') return found;
  const earlier = order === 'oldest' ? -1 : 1;
  return found.sort(({ entry: { day: a } }, { entry: { day: b } }) =>
    a === b ? 0 : !a ? 1 : !b ? -1 : a < b ? earlier : -earlier,
  );
}

export function rowOf({ file, entry: { digest, red, black, title, event, date, day, result, plies } }: Found): Row {
  return { id: gameId(file.name, digest), red, black, title, event, date: day.length > 4 ? day : date, result, plies };
}

/** The moves played from a position, the commonest first. */
export function explore(files: Iterable<ShelvedFile>, fen: string): Explored[] {
  const hash = hashOfFen(fen);
  const tallies = new Map<number, Record<Entry['result'], number>>();
  for (const file of files) {
    for (const [{ result }, moves] of reaching(file, hash)) {
      for (const move of moves.filter((each) => each !== NO_MOVE)) {
        const tally = tallies.get(move) ?? { '1-0': 0, '0-1': 0, '1/2-1/2': 0, '*': 0 };
        tally[result]++;
        tallies.set(move, tally);
      }
    }
  }
  const total = ({ games }: Explored): number => Object.values(games).reduce((sum, count) => sum + count);
  return Array.from(tallies, ([move, games]) => ({ from: move >> 7, to: move & 127, games })).sort(
    (a, b) => total(b) - total(a),
  );
}
