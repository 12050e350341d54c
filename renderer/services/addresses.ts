// Every screen's address. A screen that is about something adds that as further segments.
import { goOver, HOME } from '../ui/navigation';

export const ADDRESS = {
  /** Where a link or a new window starts. It leads on to whatever the device is doing. */
  entry: '/',
  home: HOME,
  /** These two may be followed by the position to start from. */
  host: '/host',
  computer: '/computer',
  /** May be followed by the id of a saved game whose host has moved. */
  join: '/join',
  table: '/table',
  terms: '/table/terms',
  /** Followed by an id, it is that game on the study board. */
  games: '/games',
  /** The study board, with a game that has no id. */
  board: '/board',
  /** The study that is shared with this visit. */
  together: '/together',
  /** May be followed by a position. */
  editor: '/editor',
  club: '/club',
  wall: '/club/wall',
  /** Followed by a person and their code, as their card has it. */
  card: '/club/card',
  /** May be followed by a tab. */
  console: '/club/console',
  settings: '/settings',
  engines: '/settings/engines',
  /** The course. The rest of Learn is beneath it, as `learning.ts` has it. */
  learn: '/learn',
  /** Followed by which exercise. */
  solve: '/learn/solve',
  /** An exercise that another screen has handed over. */
  given: '/learn/solve/given',
  /** The lesson that a club's teacher is giving. */
  lesson: '/learn/solve/class',
  /** Followed by which of the work that has been set, and under `solve` also by which of its exercises. */
  work: '/learn/work',
} as const;

export function withId(address: string, id: string): string {
  return `${address}/${encodeURIComponent(id)}`;
}

export function idIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function withFen(address: string, fen: string): string {
  return `${address}/${fen.replaceAll(' ', '_')}`;
}

/** The rest of an address that `withFen` made. It is as unchecked as anything else that can be typed. */
export function fenIn(segments: string | undefined): string {
  return segments?.replaceAll('_', ' ') ?? '';
}

export function isWithin(address: string, ...sections: readonly string[]): boolean {
  return sections.some((section) => address === section || address.startsWith(`${section}/`));
}

/** A short trip, from which the user expects to find the screen beneath as it was. */
export function isDetour(address: string): boolean {
  return isWithin(address, ADDRESS.settings, ADDRESS.given);
}

/** A study board, or the editor. */
export function isBoard(address: string): boolean {
  return address !== ADDRESS.games && isWithin(address, ADDRESS.games, ADDRESS.board, ADDRESS.editor, ADDRESS.together);
}

/** Nobody wants to go back to the form that led to a game. */
function leadsToTable(address: string): boolean {
  return isWithin(
    address,
    ADDRESS.entry,
    ADDRESS.host,
    ADDRESS.computer,
    ADDRESS.join,
    ADDRESS.table,
    ADDRESS.card,
    ADDRESS.lesson,
  );
}

/** Opens a screen of the visit with Home beneath it, however it was reached. */
export function showVisit(address: string = ADDRESS.table): void {
  goOver(HOME, address, leadsToTable);
}

export function showLesson(): void {
  goOver(ADDRESS.club, ADDRESS.lesson, leadsToTable);
}
