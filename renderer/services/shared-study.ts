// The shared study as this screen shows it: the room's board, or a copy on which the user is looking around alone.
import { create } from 'zustand';
import { expectedStudy, type StudyView } from '../../shared/guest/study-view';
import type { GuestView } from '../../shared/guest/view';
import { dataOfRecord, type StudyRequest } from '../../shared/protocol/study';
import { carryPath, isSamePath, startsWith, toItsEnd, type Path } from '../../shared/records/paths';
import type { Branch, GameRecord } from '../../shared/records/record';
import type { Change } from '../../shared/rooms/study/board';
import { applyEdit, newStudy } from '../../shared/rooms/study/edits';
import { changeForMove } from '../../shared/rooms/study/moving';
import type { StudySubject } from '../../shared/rooms/study/room';
import type { Move } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';
import { sendRequest, useTableStore } from './visit';

export interface Shown {
  /** The room's, with this device's own changes made. */
  readonly board: StudyView;
  readonly record: GameRecord;
  readonly line: Path;
  readonly ply: number;
  readonly bottom: Side;
  readonly wantsReview: boolean;
  /** One who has tried a move alone has a tree of their own, until they come back. */
  readonly alone: 'looking' | 'trying' | null;
}

export const useSharedStudy = create<Shown | null>(() => null);

/** The places that this screen has stepped to, until its view has caught up. The owner's is a moment behind. */
let ownSteps: readonly Path[] = [];

export function askOfStudy(request: StudyRequest): void {
  sendRequest({ kind: 'study', request });
}

export function shareStudy({ record, ...rest }: StudySubject): void {
  askOfStudy({ kind: 'share', record: dataOfRecord(record), ...rest });
}

export function mayChange({ openings, studyPeople }: GuestView): boolean {
  return openings.current !== null && studyPeople?.allowed.includes('change') === true;
}

function placeAt(root: Branch, line: Path, path: Path): Pick<Shown, 'line' | 'ply'> {
  return { line: toItsEnd(root, startsWith(line, path) ? line : path), ply: path.length };
}

/** The screen with the room's tree, at the room's cursor unless it keeps its own place. */
function withTreeOf(board: StudyView, shown: Shown, keepsPlace: boolean): Shown {
  const { record, path } = board.study;
  const line = carryPath(shown.line, shown.record.root, record.root);
  return { ...shown, board, record, ...placeAt(record.root, line, keepsPlace ? line.slice(0, shown.ply) : path) };
}

function firstShown(board: StudyView, { lastEnded, table }: GuestView): Shown {
  const { record, path } = board.study;
  const bottom = [lastEnded, table].find((each) => each?.gameId === board.gameId)?.you[0] ?? 'red';
  return { board, record, bottom, wantsReview: false, alone: null, ...placeAt(record.root, [], path) };
}

function isAheadOf({ revision, study: { path } }: StudyView, before: StudyView): boolean {
  const reached = ownSteps.findIndex((step) => isSamePath(step, path));
  const isMovedByAnother = revision !== before.revision || (reached < 0 && !isSamePath(path, before.study.path));
  ownSteps = isMovedByAnother ? [] : ownSteps.slice(reached + 1);
  return ownSteps.length > 0;
}

function shownAfter(shown: Shown | null, view: GuestView, before: GuestView): Shown | null {
  const board = expectedStudy(view);
  if (view.studyRefusal !== before.studyRefusal || board?.key !== shown?.board.key) ownSteps = [];
  if (!board) return null;
  if (board.key !== shown?.board.key) return firstShown(board, view);
  // Whoever has just been asked to move is expected at the board.
  const isCalled = mayChange(view) && !mayChange(before);
  if (!shown.alone || isCalled) return withTreeOf(board, { ...shown, alone: null }, isAheadOf(board, shown.board));
  return shown.alone === 'looking' ? withTreeOf(board, shown, true) : { ...shown, board };
}

function followView(view: GuestView, before: GuestView): void {
  useSharedStudy.setState((shown) => shownAfter(shown, view, before), true);
}

useTableStore.subscribe(({ view }, { view: before }) => {
  const parts = ['study', 'studyChanges', 'studyPeople', 'studyRefusal'] as const;
  if (parts.some((part) => view[part] !== before[part])) followView(view, before);
});
followView(useTableStore.getState().view, useTableStore.getState().view);

export function changeShown(change: (shown: Shown) => Partial<Shown>): void {
  useSharedStudy.setState((shown) => shown && { ...shown, ...change(shown) }, true);
}

export function lookAlone(): void {
  changeShown(({ alone }) => ({ alone: alone ?? 'looking' }));
}

export function comeBack(): void {
  changeShown((shown) => withTreeOf(shown.board, { ...shown, alone: null }, false));
}

/** A change goes to everyone if the user may make it. A step or a move that may not is made on this screen alone. */
export function makeChange(change: Change): void {
  const shown = useSharedStudy.getState();
  if (!shown) return;
  const { board, record, line, ply, alone } = shown;
  const isForAll = !alone && mayChange(useTableStore.getState().view);
  if (change.kind === 'go') {
    if (isSamePath(change.path, line.slice(0, ply))) return;
    if (isForAll) ownSteps = [...ownSteps, change.path];
    else lookAlone();
    changeShown(() => placeAt(record.root, line, change.path));
  } else if (!isForAll && (change.kind === 'add' || change.kind === 'sequel')) {
    const tried = applyEdit(newStudy(record), change);
    changeShown(() => ({ alone: 'trying', record: tried.record, ...placeAt(tried.record.root, [], tried.path) }));
  }
  if (isForAll) askOfStudy({ kind: 'change', revision: board.revision, change });
}

export function playSharedMove(move: Move): void {
  const shown = useSharedStudy.getState();
  if (shown)
    makeChange(changeForMove(shown.record.root, shown.line.slice(0, shown.ply), move, shown.board.isOpenEnded));
}
