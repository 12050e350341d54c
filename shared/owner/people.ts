// What the organiser does about people, their work and their lessons, and what the console is told of them.
import type { Pupil } from '../club/lessons/attempts';
import { itemsSchema, type Lesson } from '../club/lessons/item';
import { PLAYED_RESULTS, settingSchema, type Person, type PersonId, type Work } from '../club/people/entries';
import type { OwnRecord } from '../club/people/record';
import type { ShownRating } from '../club/people/summaries';
import { enteringSchema } from '../club/tournament/tournament';
import type { Entry } from '../learn/progress/entries';
import { nameSchema } from '../names';
import { movesSchema } from '../protocol/personal';
import * as z from '../schema';

export const MAX_LESSON_BYTES = 4 * 1024 * 1024;

const id = z.uint32();

export const peopleOrderSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('add-people'), people: z.array(enteringSchema) }),
  z.extend(enteringSchema, { kind: z.literal('edit-person'), person: id }),
  z.object({ kind: z.literal('release-person'), person: id }),
  // Their codes are on paper now, so their names are no longer to be had without.
  z.object({ kind: z.literal('give-cards'), people: z.array(id) }),
  z.object({ kind: z.literal('merge'), from: id, into: id }),
  z.object({ kind: z.literal('delete-person'), person: id }),
  z.object({ kind: z.literal('undelete-person') }),
  z.object({ kind: z.literal('let-in'), guest: id, isWelcome: z.boolean() }),
  z.object({ kind: z.literal('show-ratings'), areShown: z.boolean() }),
  z.object({
    kind: z.literal('correct'),
    game: z.string(),
    result: z.optional(z.enum(PLAYED_RESULTS)),
    isRated: z.optional(z.boolean()),
  }),
  z.extend(settingSchema, { kind: z.literal('set-work') }),
  z.object({ kind: z.literal('end-work'), work: id, isOver: z.boolean() }),
]);
export type PeopleOrder = z.infer<typeof peopleOrderSchema>;

export const lessonSchema = z.object({ title: nameSchema, items: itemsSchema });

export const teachingSchema = z.discriminatedUnion('kind', [
  z.extend(lessonSchema, { kind: z.literal('begin') }),
  z.object({ kind: z.literal('end') }),
  z.object({ kind: z.literal('go'), at: id }),
  z.object({ kind: z.literal('try') }),
  // Everyone follows this board from now on.
  z.object({ kind: z.literal('show'), moves: movesSchema, arrows: movesSchema }),
  z.object({ kind: z.literal('hand'), guest: z.nullable(id) }),
]);
export type Teaching = z.infer<typeof teachingSchema>;

export interface ListedPerson extends Person {
  /** With whatever tells them from a namesake. */
  readonly label: string;
  readonly current: ShownRating | null;
  readonly games: number;
  /** On which they came to the club. */
  readonly days: readonly string[];
}

export interface PeopleList {
  readonly people: readonly ListedPerson[];
  readonly works: readonly Work[];
  readonly showsRatings: boolean;
}

export interface PersonFile {
  readonly id: PersonId;
  readonly record: OwnRecord;
  readonly progress: readonly Entry[];
}

export interface SavedLesson extends Lesson {
  /** Its name in `lessons/`. */
  readonly file: string;
}

/** The part of the console's state that is about people. The rest is too large to be sent with every change. */
export interface ConsolePeople {
  /** They rise when `readPeople`, and `readFiles`, would say something new. */
  readonly revision: number;
  readonly progressRevision: number;
  /** Devices that have asked to be someone. */
  readonly askers: readonly { readonly guest: number; readonly name: string }[];
  /** The name of the last one deleted, who can be brought back. */
  readonly deleted: string | null;
  /** Everyone in the lesson, if one is on. */
  readonly pupils: readonly Pupil[];
}

export interface PeopleApi {
  readPeople(): PeopleList;
  readFiles(people: readonly PersonId[]): readonly PersonFile[];
  teach(order: Teaching): Promise<void>;
  listLessons(): readonly SavedLesson[];
  /** In place of `file`, or as a new one. Says whether the disk took it. */
  saveLesson(file: string | null, lesson: Lesson): boolean;
  deleteLesson(file: string): boolean;
  /** Any file of games, with how many of them could not be used. */
  readLesson(bytes: Uint8Array, name: string): (Lesson & { readonly leftOut: number }) | null;
}
