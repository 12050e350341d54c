// The lesson that is on: the teacher's board, which every screen follows, and each pupil's own try.
import type { Pupil, Trial } from '../../shared/club/lessons/attempts';
import type { Lesson } from '../../shared/club/lessons/item';
import { openItem, playedOn } from '../../shared/club/lessons/open-item';
import type { Exercise } from '../../shared/learn/exercise';
import { parseMoves } from '../../shared/learn/puzzles/puzzle';
import { lessonSchema, type Teaching } from '../../shared/owner/people';
import type { ClubRequest } from '../../shared/protocol/club';
import { hostPacket } from '../../shared/protocol/messages';
import type { Refusal } from '../../shared/protocol/packets';
import type { LessonBoard, Personal } from '../../shared/protocol/personal';
import type { Token } from '../../shared/rooms/game/table';
import * as z from '../../shared/schema';
import type { VersionedFile } from '../storage/versioned-file';
import { today } from '../system/system';
import type { Member } from './members';
import type { ClubState } from './state';

/** Enough to go on after a crash on the same day. The pupils' screens say for themselves where they are. */
export const keptLessonSchema = z.object({
  lesson: z.nullable(
    z.extend(lessonSchema, { day: z.string(), at: z.uint32(), turn: z.uint32(), mode: z.enum(['follow', 'try']) }),
  ),
});
export type KeptLesson = z.infer<typeof keptLessonSchema>;

interface Taught extends Lesson {
  readonly at: number;
  readonly turn: number;
  readonly exercise: Exercise | undefined;
  /** By person, or by token for a pupil with no name. */
  readonly trials: Map<number | Token, Trial>;
  mode: LessonBoard['mode'];
  modeSince: number;
  moves: string;
  arrows: string;
  mover: Token | undefined;
}

const MOST_SLIPS = 20;

export class Classroom {
  private taught: Taught | undefined;

  constructor(
    private readonly club: ClubState,
    private readonly nameOf: (member: Member) => string,
    private readonly kept: VersionedFile<KeptLesson>,
  ) {}

  get isOn(): boolean {
    return this.taught !== undefined;
  }

  resume(): void {
    const { lesson } = this.kept.value;
    if (lesson?.day === today()) this.turnTo(lesson, lesson.at, lesson.turn, lesson.mode);
  }

  /** Someone who comes late, or whose tablet has slept, lands where the others are. */
  greet(member: Member): void {
    this.tell([member], 'whole');
  }

  obey(order: Teaching): void {
    const { taught } = this;
    const [mode, turn] = [taught?.mode, (taught?.turn ?? Date.now() % 2 ** 31) + 1];
    if (order.kind === 'begin') this.turnTo(order, 0, turn, 'follow');
    else if (!taught) return;
    else if (order.kind === 'end') this.taught = undefined;
    else if (order.kind === 'go') this.turnTo(taught, order.at, turn, 'follow');
    else if (order.kind === 'try')
      Object.assign(taught, { mode: 'try', modeSince: this.club.hall.now(), moves: '', arrows: '', mover: undefined });
    else if (order.kind === 'hand')
      Object.assign(taught, { mode: 'follow', mover: this.club.members.withId(order.guest ?? 0)?.token });
    else if (this.isLegal(order.moves))
      Object.assign(taught, { mode: 'follow', moves: order.moves, arrows: order.arrows });
    this.tell(this.club.members.all(), this.taught === taught ? 'board' : 'whole');
    if (this.taught !== taught || this.taught?.mode !== mode) this.keep();
  }

  hear(member: Member, request: Extract<ClubRequest, { kind: 'lesson-move' | 'attempt' }>): Refusal | undefined {
    const { taught } = this;
    // It crossed with the teacher's next step, which is no fault of the pupil's.
    if (taught?.turn !== request.turn) return undefined;
    if (!this.isLegal(request.moves)) return 'illegal-move';
    if (request.kind === 'attempt') return this.noteAttempt(taught, member, request);
    if (taught.mover !== member.token) return 'not-allowed';
    if (request.moves.slice(0, -4).trim() !== taught.moves) return 'stale';
    Object.assign(taught, { moves: request.moves, arrows: '' });
    this.tell(this.club.members.all(), 'board');
    return undefined;
  }

  pupils(): Pupil[] {
    const { taught } = this;
    if (!taught) return [];
    return this.club.members
      .all()
      .filter(({ guest, look, seesHall }) => seesHall && guest.role !== 'owner' && !look?.isWall)
      .map((member) => {
        const { moves = '', slips = [], isSolved = false, activeAt = 0 } = taught.trials.get(this.keyOf(member)) ?? {};
        const game = this.club.reception.seats.gameOf(member.token);
        const hasHand = taught.mover === member.token;
        return {
          id: member.guest.id,
          name: this.nameOf(member),
          moves,
          slips,
          isSolved,
          activeAt: Math.max(activeAt, taught.modeSince),
          hasHand,
          isInGame: game !== undefined && game.pause !== 'organiser',
        };
      });
  }

  private keyOf({ token }: Member): number | Token {
    return this.club.reception.seats.personOn(token)?.id ?? token;
  }

  private isLegal(moves: string): boolean {
    const exercise = this.taught?.exercise;
    return exercise !== undefined && playedOn(exercise, parseMoves(moves)) !== undefined;
  }

  private noteAttempt(
    { trials }: Taught,
    member: Member,
    { moves, slip, isSolved }: Extract<ClubRequest, { kind: 'attempt' }>,
  ): undefined {
    const before = trials.get(this.keyOf(member));
    // Starting over does not take a solution from the teacher's screen.
    if (before?.isSolved) return;
    const slips = [...(before?.slips ?? []), ...(slip ? [{ moves, why: slip }] : [])].slice(-MOST_SLIPS);
    trials.set(this.keyOf(member), { moves, slips, isSolved, activeAt: this.club.hall.now() });
  }

  private turnTo({ title, items }: Lesson, at: number, turn: number, mode: Taught['mode']): void {
    const item = items[at];
    if (!item) return;
    const board = { mode, modeSince: this.club.hall.now(), moves: '', arrows: '', mover: undefined };
    this.taught = { title, items, at, turn, exercise: openItem(item)?.exercise, trials: new Map(), ...board };
  }

  private keep(): void {
    const { taught } = this;
    const lesson = taught && {
      title: taught.title,
      items: taught.items,
      at: taught.at,
      turn: taught.turn,
      mode: taught.mode,
      day: today(),
    };
    this.kept.update(() => ({ lesson: lesson ?? null }));
  }

  private newsOf(what: 'whole' | 'board', isYours: boolean): Personal {
    if (!this.taught) return { lesson: null };
    const { title, items, at, turn, mode, moves, arrows, mover } = this.taught;
    const pupil = this.club.members.of(mover);
    const board = { mode, moves, arrows, mover: pupil ? this.nameOf(pupil) : null, isYours };
    return what === 'board' ? { board } : { lesson: { title, at, count: items.length, item: items[at]!, turn }, board };
  }

  private tell(members: readonly Member[], what: 'whole' | 'board'): void {
    const [usual, movers] = [false, true].map((isYours) =>
      hostPacket({ kind: 'personal', ...this.newsOf(what, isYours) }),
    );
    for (const { guest, token, takesLessons } of members)
      if (takesLessons) guest.link.send(token === this.taught?.mover ? movers! : usual!);
  }
}
