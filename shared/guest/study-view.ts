// What one guest knows of the hall's studies: news in, knowledge out.
import { recordOfData, type Openings, type PeopleNews, type StudyNews, type StudyRequest } from '../protocol/study';
import { carryPath } from '../records/paths';
import {
  isTimeTravel,
  leadsSomewhere,
  reshapes,
  withChange,
  type SharedBoard,
  type StudyRefusal,
} from '../rooms/study/board';
import { newStudy } from '../rooms/study/edits';

export type ChangeRequest = Extract<StudyRequest, { kind: 'change' }>;

export interface StudyView extends SharedBoard {
  readonly key: string;
  /** The game that it goes over, if it is one that was played in this hall. */
  readonly gameId: string | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface StudiesView {
  readonly openings: Openings;
  /** The study that this guest is in; or the last, which stays to be looked at and kept, unless it left by choice. */
  readonly study: StudyView | null;
  readonly studyPeople: PeopleNews | null;
  /** This guest's own changes, until they are answered. Only the first is on its way, since each builds on the last. */
  readonly studyChanges: readonly ChangeRequest[];
  /** Each is a new object, so that a screen can tell it from the last. */
  readonly studyRefusal: { readonly code: StudyRefusal } | null;
}

export const NO_STUDIES: StudiesView = {
  openings: { current: null, invitations: [], allowed: [] },
  study: null,
  studyPeople: null,
  studyChanges: [],
  studyRefusal: null,
};

/** Leaves room for the rest of a guest's message. */
const MAX_CHANGE_BYTES = 15_000;

/** Only the room keeps what there is to undo. */
function applied(board: StudyView, { revision, change }: Omit<ChangeRequest, 'kind'>): StudyView | StudyRefusal {
  const next = withChange(board, revision, change);
  if (!next.ok) return next.error;
  const { record, path } = next.value.study;
  const history = change.kind !== 'go' && { canUndo: true, canRedo: false };
  return { ...next.value, ...history, study: { ...newStudy(record), path } };
}

/** The board as the guest expects it to be once its changes have been accepted. */
export function expectedStudy({ study, studyChanges }: Pick<StudiesView, 'study' | 'studyChanges'>): StudyView | null {
  let board = study;
  for (const request of studyChanges) {
    const next = board && applied(board, request);
    if (!next || typeof next === 'string') break;
    board = next;
  }
  return board;
}

/** Steps and notes still make sense after another has changed the tree. */
function canBeCarried(requests: readonly ChangeRequest[]): boolean {
  return requests.length > 0 && requests.every(({ change }) => !reshapes(change));
}

/** Those that have crossed with another's change go with their moves. Anything else is left to be refused. */
export function carried(
  requests: readonly ChangeRequest[],
  before: StudyView,
  after: StudyView,
): readonly ChangeRequest[] {
  const isBehind = ({ revision }: ChangeRequest): boolean =>
    revision === before.revision && revision !== after.revision;
  if (!canBeCarried(requests) || !requests.every(isBehind)) return requests;
  const moved = requests.flatMap(({ change }): ChangeRequest[] => {
    const request = { kind: 'change', revision: after.revision, change } as const;
    if (!('path' in change)) return [request];
    const path = carryPath(change.path, before.study.record.root, after.study.record.root);
    return path.length === change.path.length ? [{ ...request, change: { ...change, path } }] : [];
  });
  return moved.length === requests.length ? moved : requests;
}

function withRefusal(
  view: StudiesView,
  { code, isOfChange }: Extract<StudyNews, { kind: 'refused' }>,
): Partial<StudiesView> {
  const [first, ...rest] = view.studyChanges;
  const wasCarried = code === 'stale' && first?.revision === view.study?.revision && canBeCarried(view.studyChanges);
  // As a new object it is sent again.
  if (isOfChange && wasCarried) return { studyChanges: [{ ...first! }, ...rest] };
  return { studyRefusal: { code }, ...(isOfChange && { studyChanges: NO_STUDIES.studyChanges }) };
}

function withWhole(view: StudiesView, news: Extract<StudyNews, { kind: 'whole' }>): Partial<StudiesView> | undefined {
  const { key, gameId, revision, isOpenEnded, canUndo, canRedo, cursor: path, people, by, editor } = news;
  const record = recordOfData(news.record);
  if (!record || !leadsSomewhere(record.root, path)) return undefined;
  const [first, ...rest] = view.study?.key === key ? view.studyChanges : [];
  // The answer to it may have been lost with the link. One that changes no path does no harm if it is made twice.
  const wasMade = first && reshapes(first.change) && editor === people.you && revision === first.revision + 1;
  const study = { key, gameId, revision, isOpenEnded, canUndo, canRedo, study: { ...newStudy(record), path } };
  const studyChanges = by === people.you || wasMade || !first ? rest : carried(view.studyChanges, view.study!, study);
  return { study, studyPeople: people, studyChanges, openings: { ...view.openings, current: key } };
}

/** What the news changes, or nothing if it cannot be true. */
export function afterStudyNews(view: StudiesView, news: StudyNews): Partial<StudiesView> | undefined {
  switch (news.kind) {
    case 'openings':
      return { openings: news, ...(news.current === null && { studyChanges: NO_STUDIES.studyChanges }) };
    case 'whole':
      return withWhole(view, news);
    case 'changed': {
      // It has just left, and the host had yet to hear.
      if (!view.study) return {};
      const study = applied(view.study, news);
      if (typeof study === 'string') return undefined;
      const isOwn = news.by === view.studyPeople?.you;
      return {
        study,
        studyChanges: isOwn ? view.studyChanges.slice(1) : carried(view.studyChanges, view.study, study),
      };
    }
    case 'people':
      return { studyPeople: news };
    case 'refused':
      return withRefusal(view, news);
    case 'unknown':
      return {};
  }
}

/** Of a run of steps, or of letters typed, only the last need be sent. */
function outdates({ change }: ChangeRequest, { change: earlier }: ChangeRequest): boolean {
  if (change.kind === 'go') return earlier.kind === 'go';
  if (change.kind === 'tag') return earlier.kind === 'tag' && earlier.name === change.name;
  return change.kind === 'comment' && earlier.kind === 'comment' && earlier.path.join() === change.path.join();
}

/** Notes a change that this guest wants. One that the room would refuse goes no further. */
export function withOwnChange(view: StudiesView, request: ChangeRequest): Partial<StudiesView> {
  const { studyChanges, openings } = view;
  const board = openings.current === null ? null : expectedStudy(view);
  const isLong = new TextEncoder().encode(JSON.stringify(request)).length > MAX_CHANGE_BYTES;
  const verdict = !board ? 'gone' : isLong ? 'too-large' : isTimeTravel(request.change) || applied(board, request);
  if (typeof verdict === 'string') return { studyRefusal: { code: verdict } };
  const last = studyChanges.at(-1);
  // What an undo brings back is known only to the room, so nothing can be built on it until then.
  if (last && isTimeTravel(last.change)) return {};
  const kept = studyChanges.length > 1 && outdates(request, last!) ? studyChanges.slice(0, -1) : studyChanges;
  return { studyChanges: [...kept, request] };
}
