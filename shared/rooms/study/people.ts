// Who is in a study, and what each of them may do.
import type { Named } from '../../names';

export interface StudyMember extends Named {
  readonly isHost: boolean;
  readonly isPresent: boolean;
}

export interface StudyPeople<Member extends StudyMember = StudyMember> {
  readonly members: readonly Member[];
  readonly leader: number;
  /** Who may move besides the leader. */
  readonly movers: number | 'everyone' | null;
}

/** To `lead` is to say who may move, to hand the lead on and to end the study. */
export const STUDY_RIGHTS = ['change', 'lead', 'take-lead'] as const;
export type StudyRight = (typeof STUDY_RIGHTS)[number];

/** The host can always take the lead, and anyone can from a leader who is away. */
export function rightsOf({ members, leader, movers }: StudyPeople, { id, isHost }: StudyMember): StudyRight[] {
  if (id === leader) return ['change', 'lead'];
  const isLed = members.some((member) => member.id === leader && member.isPresent);
  const has = { change: movers === id || movers === 'everyone', lead: false, 'take-lead': isHost || !isLed };
  return STUDY_RIGHTS.filter((right) => has[right]);
}
