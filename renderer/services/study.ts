import { create } from 'zustand';
import type { OpenStudy } from '../../shared/owner/library';
import { pathTo } from '../../shared/records/find-position';
import { forkAt, startsWith, toItsEnd, type Path } from '../../shared/records/paths';
import { parsePgn } from '../../shared/records/read-pgn';
import type { GameRecord } from '../../shared/records/record';
import { makePgn } from '../../shared/records/write-pgn';
import { applyEdit, newStudy, pathAfterReview, type Edit, type Study } from '../../shared/rooms/study/edits';
import { changeForMove } from '../../shared/rooms/study/moving';
import { makeFen, parseSetup, START_FEN } from '../../shared/rules/fen';
import { START, type Move, type Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import type { Side } from '../../shared/rules/sides';
import { currentAddress, goTo as goToAddress } from '../ui/navigation';
import { ADDRESS, isWithin, withFen, withId } from './addresses';
import { recall, remember } from './browser-storage';
import { noteChange } from './library';
import { need, useServices } from './services';
import { inBackground, useTrouble } from './trouble';

interface StudyStore {
  /** Zero until a game has been opened. */
  readonly key: number;
  /** The id that it was opened by, which is in its address. */
  readonly id: string | undefined;
  readonly study: Study;
  /** Whether it is in the library. */
  readonly isKept: boolean;
  /** The user has turned down the offer to put it there. */
  readonly isDeclined: boolean;
  readonly isOpenEnded: boolean;
  readonly wantsReview: boolean;
  /** The line on the screen, to its end, and how far along it the board is. */
  readonly line: Path;
  readonly ply: number;
  readonly bottom: Side;
}

export function recordFrom(start: Position): GameRecord {
  return { tags: {}, result: '*', start, root: { comment: '', children: [] } };
}

export const useStudyStore = create<StudyStore>(() => ({
  key: 0,
  id: undefined,
  study: newStudy(recordFrom(START)),
  isKept: false,
  isDeclined: false,
  isOpenEnded: true,
  wantsReview: false,
  line: [],
  ply: 0,
  bottom: 'red',
}));

function load(
  { key, pgn, isOpenEnded }: OpenStudy,
  id: string | undefined,
  bottom: Side = 'red',
  wantsReview = false,
): void {
  const record = parsePgn(pgn);
  inBackground(need('ownGames').release(useStudyStore.getState().key));
  useStudyStore.setState({
    key,
    id,
    isKept: id !== undefined,
    isDeclined: false,
    isOpenEnded,
    bottom,
    wantsReview,
    study: newStudy(record),
    line: toItsEnd(record.root, []),
    ply: 0,
  });
}

function show(): void {
  const { id } = useStudyStore.getState();
  goToAddress(id === undefined ? ADDRESS.board : withId(ADDRESS.games, id), {
    replace: isWithin(currentAddress(), ADDRESS.editor),
  });
}

/** Puts a game on the board without going there, and says whether it still exists. */
export async function loadGame(id: string): Promise<boolean> {
  const opened = await need('ownGames').open(id);
  if (opened) load(opened, id);
  else {
    useTrouble.setState('gone', true);
    noteChange();
  }
  return opened !== null;
}

/** Brings back the board that this tab had before a reload, unless it has gone among the device's games. */
export async function loadLastBoard(): Promise<boolean> {
  const pgn = recall('sessionStorage', 'board');
  if (typeof pgn === 'string') load(await need('ownGames').begin(pgn), undefined);
  return typeof pgn === 'string';
}

window.addEventListener('pagehide', () => {
  const { key, isKept, study } = useStudyStore.getState();
  if (key !== 0) remember('sessionStorage', 'board', isKept ? null : makePgn(study.record));
});

/** A game that was found by a position opens there. */
export async function openGame(id: string, soughtFen?: string): Promise<void> {
  if (!(await loadGame(id))) return;
  show();
  const sought = parseSetup(soughtFen ?? '');
  if (sought.ok) follow(pathTo(useStudyStore.getState().study.record, unchecked(sought.value)) ?? []);
}

/** A spectator's game, or one that the disk refused, is not in the library, and is studied from its text. */
export async function openPlayed(gameId: string, pgn: string, bottom: Side): Promise<void> {
  const opened = await need('ownGames').open(gameId);
  const wantsReview = useServices.getState().engine !== undefined && !opened?.pgn.includes('[%eval ');
  load(opened ?? (await need('ownGames').begin(pgn)), opened ? gameId : undefined, bottom, wantsReview);
  show();
}

export async function beginStudy(record: GameRecord): Promise<void> {
  load(await need('ownGames').begin(makePgn(record)), undefined);
  show();
}

export async function studyPosition(position: Position): Promise<void> {
  await beginStudy(recordFrom(position));
  await need('ownGames').look(useStudyStore.getState().key, null);
}

export function hasUnkeptWork({ isKept, study: { record } }: StudyStore): boolean {
  return !isKept && (record.root.children.length > 0 || makeFen(record.start) !== START_FEN);
}

export function editPosition(toEdit: Position): void {
  goToAddress(withFen(ADDRESS.editor, makeFen(toEdit)));
}

export function keepStudy(): void {
  useStudyStore.setState({ isKept: true });
  inBackground(need('ownGames').edit(useStudyStore.getState().key, null));
}

/** One line of moves may be only the way to a position that is to be looked up. */
function isWork(change: Edit, { root }: GameRecord): boolean {
  if (change.kind === 'add') return forkAt(root, change.path).length > 0;
  return change.kind !== 'delete' && change.kind !== 'undo' && change.kind !== 'redo';
}

function placeAfter(change: Edit, study: Study): Partial<StudyStore> {
  const { study: before, line } = useStudyStore.getState();
  if (['comment', 'verdict', 'tag', 'result'].includes(change.kind)) return {};
  // A review ends in its own time, perhaps in the middle of a sentence.
  if (change.kind === 'review') return { line: pathAfterReview(before.record.root, study.record.root, line) };
  return { line: toItsEnd(study.record.root, study.path), ply: study.path.length };
}

export function edit(change: Edit, isLooking = false): void {
  const { key, study: before, isKept } = useStudyStore.getState();
  const study = applyEdit(before, change);
  if (study === before) return;
  const keeps = isKept || (!isLooking && isWork(change, before.record));
  useStudyStore.setState({ study, isKept: keeps, isDeclined: false, ...placeAfter(change, study) });
  inBackground(need('ownGames')[keeps ? 'edit' : 'look'](key, change));
}

export function follow(path: Path): void {
  useStudyStore.setState(({ study, line }) => ({
    line: startsWith(line, path) ? line : toItsEnd(study.record.root, path),
    ply: path.length,
  }));
}

/** A move never lengthens what the players played. `isLooking` is for one from the engine or the explorer. */
export function playMove(move: Move, isLooking = false): void {
  const { study, line, ply, isOpenEnded } = useStudyStore.getState();
  const { root, start, result } = study.record;
  // A game that ended before its first move has nothing for a variation to branch from.
  if (!isOpenEnded && root.children.length === 0)
    return inBackground(beginStudy(recordFrom(start)).then(() => playMove(move, isLooking)));
  const change = changeForMove(root, line.slice(0, ply), move, isOpenEnded && (!isLooking || result === '*'));
  if (change.kind === 'go') follow(change.path);
  else edit(change, isLooking);
}
