// The index of one file of games, and its cache. A cache that is missing, old or damaged is simply made again.
import { createHash } from 'node:crypto';
import { readFileSync, type Stats } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { parsePgn } from '../../shared/records/read-pgn';
import type { Tags } from '../../shared/records/record';
import { replay } from '../../shared/records/replay';
import { replaceFileSync } from '../storage/replace-file';
import { digestOf, entryOf, headingOf, type Entry, type Trail } from './entry';
import { gameTextsIn } from './pgn-file';

/** Raise it whenever an entry, a hash or the reading of PGN changes. */
const INDEX_VERSION = 2;
/** A smaller file is read about as fast as its cache would be. */
const CACHED_FROM_BYTES = 16 * 1024;
const CHECKSUM_BYTES = 20;

export interface FileIndex {
  /** Of the file as it was when indexed. */
  readonly stamp: string;
  readonly entries: readonly Entry[];
  readonly hashes: Float64Array;
  readonly moves: Uint16Array;
}

export type Positions = Trail | Pick<FileIndex, 'hashes' | 'moves'>;

export function stampOf({ size, mtimeMs }: Stats): string {
  return `${INDEX_VERSION} ${size} ${mtimeMs}`;
}

function checksum(bytes: Uint8Array): Buffer {
  return createHash('sha1').update(bytes).digest();
}

function thaw(bytes: Uint8Array): FileIndex {
  // oxlint-disable-next-line typescript/no-unsafe-return -- the checksum has shown that we wrote it.
  return deserialize(bytes);
}

export function readCache(cachePath: string, stats: Stats): FileIndex | undefined {
  try {
    const file = stats.size < CACHED_FROM_BYTES ? undefined : readFileSync(cachePath);
    const body = file?.subarray(CHECKSUM_BYTES);
    const index = body && checksum(body).equals(file!.subarray(0, CHECKSUM_BYTES)) ? thaw(body) : undefined;
    return index?.stamp === stampOf(stats) ? index : undefined;
  } catch {
    return undefined;
  }
}

export function keepIndex(
  cachePath: string,
  stats: Stats,
  entries: readonly Entry[],
  { hashes, moves }: Positions,
): FileIndex {
  const body = serialize({
    stamp: stampOf(stats),
    entries,
    hashes: Float64Array.from(hashes),
    moves: Uint16Array.from(moves),
  });
  try {
    if (stats.size >= CACHED_FROM_BYTES) replaceFileSync(cachePath, Buffer.concat([checksum(body), body]));
  } catch {
    // The next start is only slower.
  }
  // A name cut from a file's text would keep all of that text in memory. Its copy does not.
  return thaw(body);
}

/** A game that has changed only in its tags, and the digest that it had before. */
export interface Retagged {
  readonly tags: Tags;
  readonly digest: string;
}

/** Indexes a file that has been changed. Only the games with new moves are played through. */
export function reindex(
  old: FileIndex | undefined,
  texts: readonly string[],
  retagged: ReadonlyMap<number, Retagged>,
): { readonly entries: Entry[]; readonly trail: Trail } {
  const known = new Map<string, { readonly entry: Entry; readonly from: number }>();
  let from = 0;
  for (const entry of old?.entries ?? []) {
    known.set(entry.digest, { entry, from });
    from += entry.size;
  }
  const trail: Trail = { hashes: [], moves: [] };
  const entries = texts.map((text, place) => {
    const change = retagged.get(place);
    const same = known.get(change?.digest ?? digestOf(text));
    if (!old || !same) return entryOf(parsePgn(text), text, trail);
    const { entry } = same;
    for (let at = same.from; at < same.from + entry.size; at++) {
      trail.hashes.push(old.hashes[at]!);
      trail.moves.push(old.moves[at]!);
    }
    return change ? { ...entry, ...headingOf(entry, change.tags, entry.result, text) } : entry;
  });
  return { entries, trail };
}

export function indexFile(path: string, cachePath: string, stats: Stats): FileIndex {
  const trail: Trail = { hashes: [], moves: [] };
  const entries = Array.from(gameTextsIn(path), ({ text, draft }) => entryOf(replay(draft).record, text, trail));
  return keepIndex(cachePath, stats, entries, trail);
}
