import { create } from 'zustand';
import type { OpenStudy } from '../../shared/owner/library';
import { pathTo } from '../../shared/records/find-position';
import { forkAt, movesAlong, type Path } from '../../shared/records/paths';
import { parsePgn } from '../../shared/records/read-pgn';
import { mainLine, type GameRecord } from '../../shared/records/record';
import { sequelAt } from '../../shared/records/sequel';
import { makePgn } from '../../shared/records/write-pgn';
import { applyEdit, newStudy, pathAfterReview, type Edit, type Study } from '../../shared/rooms/study/edits';
import { makeFen, parseSetup, START_FEN } from '../../shared/rules/fen';
import { isSameMove, START, type Move, type Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import type { Side } from '../../shared/rules/sides';
import { openCover } from '../home/covers';
import { askLibrary, inBackground, useLibraryStore } from '../library/store';

interface StudyStore {
  readonly key: number;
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
  /** What the position editor starts from. */
  readonly toEdit: Position;
}

export function recordFrom(start: Position): GameRecord {
  return { tags: {}, result: '*', start, root: { comment: '', children: [] } };
}

export const useStudyStore = create<StudyStore>(() => ({
  key: 0,
  study: newStudy(recordFrom(START)),
  isKept: false,
  isDeclined: false,
  isOpenEnded: true,
  wantsReview: false,
  line: [],
  ply: 0,
  bottom: 'red',
  toEdit: START,
}));

function toItsEnd({ root }: GameRecord, path: Path): Path {
  return [...path, ...mainLine(movesAlong(root, path).at(-1) ?? root).map(() => 0)];
}

function show({ key, pgn, isOpenEnded }: OpenStudy, isKept: boolean, bottom: Side = 'red', wantsReview = false): void {
  const record = parsePgn(pgn);
  inBackground(askLibrary('release', useStudyStore.getState().key));
  useStudyStore.setState({
    key,
    isKept,
    isDeclined: false,
    isOpenEnded,
    bottom,
    wantsReview,
    study: newStudy(record),
    line: toItsEnd(record, []),
    ply: 0,
  });
  openCover('study');
}

/** A game that was found by a position opens there. */
export async function openGame(id: string, soughtFen?: string): Promise<void> {
  const opened = await askLibrary('open', id);
  if (!opened) return useLibraryStore.setState(({ revision }) => ({ trouble: 'gone', revision: revision + 1 }));
  show(opened, true);
  const sought = parseSetup(soughtFen ?? '');
  if (sought.ok) follow(pathTo(useStudyStore.getState().study.record, unchecked(sought.value)) ?? []);
}

/** A spectator's game, or one that the disk refused, is not in the library, and is studied from its text. */
export async function openPlayed(gameId: string, pgn: string, bottom: Side): Promise<void> {
  const opened = await askLibrary('open', gameId);
  show(opened ?? (await askLibrary('begin', pgn)), opened !== null, bottom, !opened?.pgn.includes('[%eval '));
}

export async function beginStudy(record: GameRecord): Promise<void> {
  show(await askLibrary('begin', makePgn(record)), false);
}

export async function studyPosition(position: Position): Promise<void> {
  await beginStudy(recordFrom(position));
  await askLibrary('look', useStudyStore.getState().key, null);
}

export function hasUnkeptWork({ isKept, study: { record } }: StudyStore): boolean {
  return !isKept && (record.root.children.length > 0 || makeFen(record.start) !== START_FEN);
}

export function editPosition(toEdit: Position): void {
  useStudyStore.setState({ toEdit });
  openCover('editor');
}

export function keepStudy(): void {
  useStudyStore.setState({ isKept: true });
  inBackground(askLibrary('edit', useStudyStore.getState().key, null));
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
  return { line: toItsEnd(study.record, study.path), ply: study.path.length };
}

export function edit(change: Edit, isLooking = false): void {
  const { key, study: before, isKept } = useStudyStore.getState();
  const study = applyEdit(before, change);
  if (study === before) return;
  const keeps = isKept || (!isLooking && isWork(change, before.record));
  useStudyStore.setState({ study, isKept: keeps, isDeclined: false, ...placeAfter(change, study) });
  inBackground(askLibrary(keeps ? 'edit' : 'look', key, change));
}

export function goTo(ply: number): void {
  useStudyStore.setState(({ line }) => ({ ply: Math.max(0, Math.min(ply, line.length)) }));
}

export function follow(path: Path): void {
  useStudyStore.setState(({ study, line }) => {
    const isOnLine = path.every((choice, ply) => choice === line[ply]);
    return { line: isOnLine ? line : toItsEnd(study.record, path), ply: path.length };
  });
}

function followOrAdd(path: Path, move: Move, isLooking: boolean): void {
  const known = forkAt(useStudyStore.getState().study.record.root, path).findIndex((each) => isSameMove(each, move));
  if (known >= 0) follow([...path, known]);
  else edit({ kind: 'add', path, move }, isLooking);
}

/**
 * Follows the move if the record has it, and otherwise adds it, but never to what the players played.
 * `isLooking` is for a move from the engine or the explorer.
 */
export function playMove({ from, to }: Move, isLooking = false): void {
  const { study, line, ply, isOpenEnded } = useStudyStore.getState();
  const { root, start, result } = study.record;
  const [path, move] = [line.slice(0, ply), { from, to }];
  const isAtEnd = !path.some(Boolean) && forkAt(root, path).length === 0;
  const mayGrow = isOpenEnded && (!isLooking || result === '*' || ply === 0);
  if (!isAtEnd || mayGrow) return followOrAdd(path, move, isLooking);
  // A game that ended before its first move has nothing for a variation to branch from.
  if (ply === 0) return inBackground(beginStudy(recordFrom(start)).then(() => playMove(move, isLooking)));
  const stem = path.slice(0, -1);
  const sequel = sequelAt(forkAt(root, stem));
  if (sequel < 0) edit({ kind: 'sequel', path, move }, isLooking);
  else followOrAdd([...stem, sequel], move, isLooking);
}
