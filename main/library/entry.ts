// What the library keeps of each game in order to find it.
import { createHash } from 'node:crypto';
import type { Summary } from '../../shared/owner/library';
import { parseDate } from '../../shared/records/dates';
import { mainLine, walk, type GameRecord } from '../../shared/records/record';
import { FIRST_NOTES_TAG, playerOf, tagValue } from '../../shared/records/tags';
import { hashOf } from '../../shared/rules/hash';
import { play } from '../../shared/rules/position';
import { SIDES, type Side } from '../../shared/rules/sides';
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
  readonly firstNotes: string;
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
const PLIES_TO_BE_UNIQUE = 20;

export function digestOf(text: string): string {
  return createHash('sha1').update(text.trim()).digest('base64url').slice(0, 16);
}

export function fingerprintOf({ tags, start, root }: GameRecord): Fingerprint {
  const line = mainLine(root);
  const names =
    line.length >= PLIES_TO_BE_UNIQUE
      ? []
      : [
          playerOf(tags, 'red'),
          playerOf(tags, 'black'),
          tagValue(tags, 'Title'),
          tagValue(tags, 'Event'),
          parseDate(tags.Date ?? ''),
        ];
  const notes = root.comment ? [root.comment] : [];
  walk(root, 0, ({ from, to, comment }, ply, isMain) => {
    if (comment || !isMain) notes.push(`${ply} ${from} ${to} ${comment}`);
    return ply + 1;
  });
  return {
    line: digestOf(
      `${hashOf(start)} ${line.map(({ from, to }) => String.fromCharCode(from + 33, to + 33)).join('')} ${fold(names.join())}`,
    ),
    notes: notes.length === 0 ? '' : digestOf(notes.join('\n')),
  };
}

/** Long lines recur too. Other players, with another result or in another year, have played a game of their own. */
export function isOtherGame(
  entry: Pick<Entry, 'foldedPlayers' | 'day' | 'result'>,
  { tags, result }: GameRecord,
): boolean {
  const [year, knownYear] = [parseDate(tags.Date ?? '').slice(0, 4), entry.day.slice(0, 4)];
  const differs =
    (year !== '' && knownYear !== '' && year !== knownYear) ||
    (result !== '*' && entry.result !== '*' && result !== entry.result);
  const knownNames = entry.foldedPlayers.split('|');
  const isSamePlayer = (side: Side, at: number): boolean => {
    const [name, knownName = ''] = [fold(playerOf(tags, side)), knownNames[at]];
    return name.includes(knownName) || knownName.includes(name);
  };
  return differs && !SIDES.every(isSamePlayer);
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
  const shown = (value: string): string => value.trim().slice(0, 200);
  const [red, black] = [shown(playerOf(tags, 'red')), shown(playerOf(tags, 'black'))];
  const [title = '', event = '', date = '', ...others] = ['Title', 'Event', 'Date', 'Site', 'Opening', 'ECCO'].map(
    (name) => shown(tagValue(tags, name)),
  );
  return {
    ...fingerprint,
    red,
    black,
    title,
    event,
    date,
    result,
    plies,
    digest: digestOf(text),
    firstNotes: tagValue(tags, FIRST_NOTES_TAG),
    day: parseDate(date),
    foldedPlayers: fold(`${red}|${black}`),
    foldedEvent: fold([title, event, ...others].join('|')),
    size: trail.hashes.length - before,
  };
}
