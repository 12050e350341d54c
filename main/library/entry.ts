// What the library keeps of each game in order to find it.
import { createHash } from 'node:crypto';
import type { Summary } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { mainLine, walk, type GameRecord, type GameResult, type Tags } from '../../shared/records/record';
import { DERIVED_TAGS, playerOf, splitTagName, tagValue } from '../../shared/records/tags';
import { hashOf } from '../../shared/rules/hash';
import { play } from '../../shared/rules/position';
import { fold } from './fold';

export interface Fingerprint {
  /** The same for two copies of one game. */
  readonly line: string;
  /** Of its comments and variations, or empty if it has none. */
  readonly notes: string;
}

export interface Entry extends Summary, Fingerprint {
  /** Of its text, which finds it again wherever it has moved to in its file. */
  readonly digest: string;
  /** The same for two copies that say exactly the same. */
  readonly content: string;
  readonly day: string;
  readonly foldedPlayers: string;
  readonly foldedEvent: string;
  /** How many of its file's positions are this game's. */
  readonly size: number;
}

/** Each position that a game reaches, beside the move that its main line makes there. */
export interface Trail {
  readonly hashes: number[];
  readonly moves: number[];
}

export const NO_MOVE = 0;

/** Different players do repeat a short game. A longer one under other names is the same game, spelled otherwise. */
export const PLIES_TO_BE_UNIQUE = 20;

export function digestOf(text: string): string {
  return createHash('sha1').update(text.trim()).digest('base64url').slice(0, 16);
}

export function fingerprintOf({ tags, start, root }: GameRecord): Fingerprint {
  const line = mainLine(root);
  const players = [playerOf(tags, 'red'), playerOf(tags, 'black')];
  const heading = players.some(Boolean)
    ? players
    : [tagValue(tags, 'Title'), tagValue(tags, 'Event'), parseDate(tags.Date ?? '')];
  const names = line.length >= PLIES_TO_BE_UNIQUE ? [] : heading;
  const notes = root.comment ? [root.comment] : [];
  walk(root, 0, ({ from, to, comment, children }, ply, isMain) => {
    if (comment || !isMain) notes.push(`${ply} ${from} ${to} ${children.length} ${comment}`);
    return ply + 1;
  });
  return {
    line: digestOf(
      `${hashOf(start)} ${line.map(({ from, to }) => String.fromCharCode(from + 33, to + 33)).join('')} ${fold(names.join())}`,
    ),
    notes: notes.length === 0 ? '' : digestOf(notes.join('\n')),
  };
}

export function contentOf({ line, notes }: Fingerprint, tags: Tags, result: GameResult): string {
  const details = Object.entries(tags).filter(([name]) => !DERIVED_TAGS.includes(name));
  return digestOf(JSON.stringify([line, notes, result, details]));
}

/** The part of an entry that changes with a game's tags. */
export function headingOf(
  fingerprint: Fingerprint,
  tags: Tags,
  result: GameResult,
  text: string,
): Omit<Entry, keyof Fingerprint | 'plies' | 'size'> {
  const shown = (value: string): string => value.trim().slice(0, 200);
  const [red, black] = [shown(playerOf(tags, 'red')), shown(playerOf(tags, 'black'))];
  const [title = '', event = '', date = ''] = ['Title', 'Event', 'Date'].map((name) => shown(tagValue(tags, name)));
  const searched = (names: readonly string[]): string =>
    fold(
      Object.keys(tags)
        .filter((name) => names.includes(splitTagName(name).name))
        .map((name) => shown(tagValue(tags, name)))
        .join('|'),
    );
  return {
    red,
    black,
    title,
    event,
    date,
    result,
    digest: digestOf(text),
    content: contentOf(fingerprint, tags, result),
    day: parseDate(date),
    foldedPlayers: searched(['Red', 'White', 'Black']),
    foldedEvent: searched(['Title', 'Event', 'Site', 'Opening', 'ECCO']),
  };
}

/** Adds the game's positions to `trail`. */
export function entryOf(record: GameRecord, text: string, trail: Trail, fingerprint = fingerprintOf(record)): Entry {
  const { tags, result, start, root } = record;
  const before = trail.hashes.length;
  let plies = 0;
  const note = (hash: number, next: { readonly from: number; readonly to: number } | undefined): void => {
    trail.hashes.push(hash);
    trail.moves.push(next ? (next.from << 7) | next.to : NO_MOVE);
  };
  note(hashOf(start), root.children[0]);
  walk(root, start, (node, position, isMain) => {
    const reached = play(position, node);
    note(hashOf(reached), isMain ? node.children[0] : undefined);
    if (isMain) plies++;
    return reached;
  });
  return { ...fingerprint, ...headingOf(fingerprint, tags, result, text), plies, size: trail.hashes.length - before };
}
