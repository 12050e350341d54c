// Which collection a file of games belongs to. Its place in `games/` decides, so nothing else has to be kept.
import { MY_GAMES, type Collection } from '../../shared/owner/library';
import { randomHex, today } from '../system/system';

const IMPORTS_FOLDER = 'imported';
/** Chuhe begins the name of each game that it files with the day. */
const FILED_BY_CHUHE = /^\d{4}-\d\d-\d\d[^/]*$/;
const IMPORT = new RegExp(`^${IMPORTS_FOLDER}/(\\S+) (\\d\\d)(\\d\\d)(\\d\\d) ([^/]*) [\\da-f]{4}(?:/|$)`);

/** A file's own name, without its folders and its extensions. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, '').replace(/(\.[a-z]\w{1,3})?(\.gz)?$/i, '');
}

export function newImportFolder(name: string): string {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '');
  const stem = Array.from(stemOf(name).replace(/[^\p{L}\p{N}]+/gu, ' '))
    .slice(0, 40)
    .join('')
    .trim();
  return `${IMPORTS_FOLDER}/${today()} ${time} ${stem} ${randomHex(2)}`;
}

export function sourceOf(name: string): string {
  if (FILED_BY_CHUHE.test(name)) return MY_GAMES;
  return name.split('/', name.startsWith(`${IMPORTS_FOLDER}/`) ? 2 : 1).join('/');
}

/** An import's folder is named for its time, and keeps its place however its games are edited. */
export function importedAt(name: string): number | undefined {
  const [, day, hours, minutes, seconds] = IMPORT.exec(name) ?? [];
  return Date.parse(`${day}T${hours}:${minutes}:${seconds}`) || undefined;
}

/** What a person has called a file or its import. Chuhe's own names say nothing. */
export function givenNameOf(name: string): string {
  return FILED_BY_CHUHE.test(name) ? '' : (IMPORT.exec(name)?.[5] ?? stemOf(name));
}

/** What stands for the title of a game that has none, in a file that was placed by hand. */
export function titleFromFile(name: string): string {
  return IMPORT.test(name) ? '' : givenNameOf(name);
}

export function describeSource(source: string): Omit<Collection, 'count'> {
  return { source, name: source === MY_GAMES ? '' : givenNameOf(source), day: IMPORT.exec(source)?.[1] ?? '' };
}

/** A `study` grows as it is played on, and a `game` keeps its end. */
export function newGameFile(kind: 'study' | 'game'): string {
  return `${today()}-${kind}-${randomHex(4)}.pgn`;
}
