// The lines of `people.jsonl`. Most state the whole of one thing, so a later line makes up for a damaged one.
import { LEVELS } from '../../engine/answers';
import { entrySchema as progressSchema } from '../../learn/progress/entries';
import { nameSchema } from '../../names';
import * as z from '../../schema';
import { itemsSchema } from '../lessons/item';
import { enteringSchema, ratingSchema } from '../tournament/tournament';

export const PEOPLE_VERSION = 1;
export const PLAYED_RESULTS = ['1-0', '1/2-1/2', '0-1'] as const;

export type PersonId = number;
const id = z.int().check(z.minimum(1));
/** As `2026-12-25`. */
const day = z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/));

/** `note` is a class or a team, and `rating` the one to start from. */
const personSchema = z.extend(enteringSchema, {
  id,
  /** Unlike the id, no other host has it. A device keeps unsent progress under it. */
  key: z.string(),
  code: z.string(),
  /** One who has only played a game at this host's table is not offered to a club's guests. */
  isListed: z.boolean(),
  /** A device may take the name with no code. */
  isFree: z.boolean(),
  /** The code is on paper, so no screen need show it. */
  hasCard: z.optional(z.boolean()),
});
export type Person = z.infer<typeof personSchema>;

const deviceSchema = z.object({
  token: z.string(),
  /** Those who can take it up with no code, and the one who has it now. */
  knows: z.readonly(z.array(id)),
  holds: z.nullable(id),
  /** Whose the progress in the device's own storage is. */
  first: z.nullable(id),
  /** It has known several at once, since it last knew nobody. */
  isShared: z.optional(z.boolean()),
});
export type Device = z.infer<typeof deviceSchema>;

const gameSchema = z.object({
  id: z.string(),
  day,
  /** `null` is the computer, at `level`, or someone unknown. */
  red: z.nullable(id),
  black: z.nullable(id),
  level: z.optional(z.literal(LEVELS)),
  result: z.enum(PLAYED_RESULTS),
  isRated: z.boolean(),
  /** The key of its tournament, whose ledger is the truth. */
  event: z.optional(z.string()),
});
export type PlayedGame = z.infer<typeof gameSchema>;

/** With no class and no person, it is for everyone. */
export const settingSchema = z.object({
  title: nameSchema,
  classes: z.readonly(z.array(nameSchema)),
  people: z.readonly(z.array(id)),
  items: itemsSchema,
});
const workSchema = z.extend(settingSchema, { id, day, isOver: z.boolean() });
export type Work = z.infer<typeof workSchema>;

export const registerEntrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('person'), person: personSchema }),
  z.object({ kind: z.literal('device'), device: deviceSchema }),
  z.object({ kind: z.literal('game'), game: gameSchema }),
  z.object({ kind: z.literal('void'), game: z.string() }),
  z.object({ kind: z.literal('present'), person: id, day, isMistake: z.optional(z.boolean()) }),
  /** All that a tournament's ledger held by then has been entered. */
  z.object({ kind: z.literal('taken-up'), event: z.string() }),
  z.object({ kind: z.literal('progress'), person: id, entries: z.readonly(z.array(progressSchema)) }),
  z.object({ kind: z.literal('entrant'), event: z.string(), player: id, person: id }),
  z.object({ kind: z.literal('work'), work: workSchema }),
  z.object({ kind: z.literal('merge'), from: id, into: id }),
  /** All that stays of someone deleted, so that their opponents' ratings do not change. */
  z.object({ kind: z.literal('gone'), person: id, rating: z.optional(ratingSchema) }),
  z.object({ kind: z.literal('ratings'), areShown: z.boolean() }),
]);
export type RegisterEntry = z.infer<typeof registerEntrySchema>;

export function isSetFor({ classes, people }: Work, { id: person, note, isListed }: Person): boolean {
  return people.includes(person) || classes.includes(note) || (isListed && classes.length + people.length === 0);
}
