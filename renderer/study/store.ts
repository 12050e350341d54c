import { create } from 'zustand';
import type { OpenStudy } from '../../shared/owner/library';
import { pathTo } from '../../shared/records/find-position';
import { parsePgn } from '../../shared/records/read-pgn';
import { mainLine, type GameRecord } from '../../shared/records/record';
import { applyEdit, movesAlong, newStudy, type Edit, type Path, type Study } from '../../shared/records/study';
import { makePgn } from '../../shared/records/write-pgn';
import { parseSetup } from '../../shared/rules/fen';
import { START, type Move, type Position } from '../../shared/rules/position';
import { unchecked } from '../../shared/rules/setup';
import type { Side } from '../../shared/rules/sides';
import { openCover } from '../home/covers';
import { askLibrary, inBackground, useLibraryStore } from '../library/store';

interface StudyStore {
  readonly key: number;
  readonly study: Study;
  readonly isKept: boolean;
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
  wantsReview: false,
  line: [],
  ply: 0,
  bottom: 'red',
  toEdit: START,
}));

function toItsEnd({ root }: GameRecord, path: Path): Path {
  return [...path, ...mainLine(movesAlong(root, path).at(-1) ?? root).map(() => 0)];
}

function show({ key, pgn }: OpenStudy, isKept: boolean, bottom: Side = 'red', wantsReview = false): void {
  const record = parsePgn(pgn);
  useStudyStore.setState({
    key,
    isKept,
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

export function editPosition(toEdit: Position): void {
  useStudyStore.setState({ toEdit });
  openCover('editor');
}

export function keepStudy(): void {
  useStudyStore.setState({ isKept: true });
  inBackground(askLibrary('edit', useStudyStore.getState().key, null));
}

export function edit(change: Edit): void {
  const { key, study: before } = useStudyStore.getState();
  const study = applyEdit(before, change);
  if (study === before) return;
  const keepsPlace = change.kind === 'comment' || change.kind === 'tag' || change.kind === 'result';
  const place = keepsPlace ? {} : { line: toItsEnd(study.record, study.path), ply: study.path.length };
  useStudyStore.setState({ study, isKept: true, ...place });
  inBackground(askLibrary('edit', key, change));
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

/** Follows the move if the record has it, and otherwise adds it. */
export function playMove(move: Move): void {
  const { study, line, ply } = useStudyStore.getState();
  const path = line.slice(0, ply);
  const { children } = movesAlong(study.record.root, path).at(-1) ?? study.record.root;
  const known = children.findIndex(({ from, to }) => from === move.from && to === move.to);
  if (known >= 0) follow([...path, known]);
  else edit({ kind: 'add', path, move: { from: move.from, to: move.to } });
}
