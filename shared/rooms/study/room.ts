// A study's referee: a room and a request in; the new room and what has happened out.
import type { Path } from '../../records/paths';
import type { GameRecord } from '../../records/record';
import { err, ok, type Result } from '../../result';
import {
  isTooLarge,
  leadsSomewhere,
  STUDY_LIMITS,
  withChange,
  type Change,
  type SharedBoard,
  type StudyRefusal,
} from './board';
import { newStudy } from './edits';
import { rightsOf, type StudyMember, type StudyPeople } from './people';

export interface Newcomer {
  readonly token: string;
  readonly name: string;
  readonly isHost: boolean;
}

export interface Participant extends Readonly<StudyMember>, Newcomer {}

/** How a study was opened. */
export interface StudyCharter {
  readonly key: string;
  /** The game that it goes over, and those who were at its table. `null` if it is for everyone in the hall. */
  readonly circle: { readonly gameId: string; readonly tokens: readonly string[] } | null;
}

export interface StudyRoom extends StudyCharter, SharedBoard, StudyPeople<Participant> {
  readonly lastId: number;
  /** Who made the change that brought this revision about. */
  readonly editor: number;
  readonly isEdited: boolean;
}

export type StudyEvent =
  | { readonly kind: 'changed'; readonly by: number; readonly revision: number; readonly change: Change }
  | { readonly kind: 'entered'; readonly id: number }
  | { readonly kind: 'opened' }
  | { readonly kind: 'rearranged' };

export interface StudyStep {
  readonly room: StudyRoom;
  readonly event: StudyEvent;
}

export type StudyAction =
  | { readonly kind: 'change'; readonly revision: number; readonly change: Change }
  | { readonly kind: 'let'; readonly movers: StudyPeople['movers'] }
  | { readonly kind: 'lead'; readonly member: number }
  | { readonly kind: 'end' };

type Verdict = Result<StudyStep, StudyRefusal>;

function rearranged(room: StudyRoom): StudyStep {
  return { room, event: { kind: 'rearranged' } };
}

export function memberWith({ members }: StudyRoom, token: string): Participant | undefined {
  return members.find((member) => member.token === token);
}

function withMember(room: StudyRoom, token: string, change: Partial<Participant>): StudyRoom {
  return { ...room, members: room.members.map((each) => (each.token === token ? { ...each, ...change } : each)) };
}

export interface StudySubject {
  readonly record: GameRecord;
  readonly cursor: Path;
  readonly isOpenEnded: boolean;
}

export function openStudy(
  charter: StudyCharter,
  subject: StudySubject,
  leader: Newcomer,
  followers: readonly Omit<Participant, 'id'>[] = [],
): Verdict {
  const { record, cursor: path, isOpenEnded } = subject;
  if (isTooLarge(record)) return err('too-large');
  if (!leadsSomewhere(record.root, path)) return err('illegal');
  const board = { revision: 0, study: { ...newStudy(record), path }, isOpenEnded };
  const members = [{ ...leader, isPresent: true }, ...followers].map((each, at) => ({ ...each, id: at + 1 }));
  const people = { members, leader: 1, movers: null, lastId: members.length };
  return ok({ room: { ...charter, ...board, ...people, editor: 0, isEdited: false }, event: { kind: 'opened' } });
}

/** A room that is left with no members is over. */
export function endStudy(room: StudyRoom): StudyStep {
  return rearranged({ ...room, members: [] });
}

/** Adds a member, or brings back one who was away. */
export function enterStudy(room: StudyRoom, newcomer: Newcomer): Verdict {
  const known = memberWith(room, newcomer.token);
  if (known) {
    const back = withMember(room, known.token, { ...newcomer, isPresent: true });
    return ok({ room: back, event: { kind: 'entered', id: known.id } });
  }
  if (room.members.length >= STUDY_LIMITS.members) return err('full');
  const id = room.lastId + 1;
  const members = [...room.members, { ...newcomer, id, isPresent: true }];
  return ok({ room: { ...room, members, lastId: id }, event: { kind: 'entered', id } });
}

export function noteMember(room: StudyRoom, token: string, news: { name: string } | { isPresent: false }): StudyStep {
  return rearranged(withMember(room, token, news));
}

/** The lead passes to whoever has been in longest, and is there. */
export function leaveStudy(room: StudyRoom, token: string): StudyStep {
  const members = room.members.filter((member) => member.token !== token);
  const stays = (id: StudyPeople['movers']): boolean => members.some((member) => member.id === id);
  const heir = members.find(({ isPresent }) => isPresent) ?? members[0];
  const leader = stays(room.leader) ? room.leader : (heir?.id ?? 0);
  const movers = room.movers === 'everyone' || (stays(room.movers) && room.movers !== leader) ? room.movers : null;
  return rearranged({ ...room, members, leader, movers });
}

export function actInStudy(room: StudyRoom, token: string, action: StudyAction): Verdict {
  const asker = memberWith(room, token);
  if (!asker) return err('gone');
  const [{ id }, rights] = [asker, rightsOf(room, asker)];
  if (action.kind === 'change') {
    const { revision, change } = action;
    const changed = rights.includes('change') ? withChange(room, revision, change) : err('not-allowed' as const);
    if (!changed.ok) return changed;
    const editor = changed.value.revision === revision ? room.editor : id;
    const isEdited = room.isEdited || change.kind !== 'go';
    return ok({ room: { ...changed.value, editor, isEdited }, event: { kind: 'changed', by: id, revision, change } });
  }
  const takesLead = action.kind === 'lead' && action.member === id;
  if (!rights.includes(takesLead ? 'take-lead' : 'lead')) return err('not-allowed');
  if (action.kind === 'end') return ok(endStudy(room));
  const named = action.kind === 'let' ? action.movers : action.member;
  if (typeof named === 'number' && !room.members.some((member) => member.id === named)) return err('gone');
  if (action.kind === 'let') return ok(rearranged({ ...room, movers: action.movers }));
  return ok(rearranged({ ...room, leader: action.member, movers: room.movers === 'everyone' ? room.movers : null }));
}
