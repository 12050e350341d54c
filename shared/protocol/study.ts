// What a hall and its guests say about shared studies. Each way it is one message, `study`, with one of these in it.
import { namedSchema, nameSchema } from '../names';
import { JUDGEMENTS } from '../records/annotation';
import { parseGlyph, VERDICTS } from '../records/glyphs';
import { RESULTS, walk, type GameRecord, type Glyph, type MoveNode } from '../records/record';
import { STUDY_LIMITS, STUDY_REFUSALS, type Change } from '../rooms/study/board';
import { STUDY_RIGHTS } from '../rooms/study/people';
import { makeFen, parseFen } from '../rules/fen';
import { isLegal, play, type Position } from '../rules/position';
import * as z from '../schema';

const count = z.uint32();
const point = z.int().check(z.minimum(0), z.maximum(89));
const move = z.object({ from: point, to: point });
export const pathSchema = z.readonly(z.array(count));
const path = pathSchema;
/** It becomes a file's name. */
export const studyKeySchema = z.string().check(z.regex(/^[0-9a-f]{12}$/));
const TAG_NAME = /^\p{L}[\p{L}\p{N}_]*$/u;
const tagName = z.string().check(z.regex(TAG_NAME));
const score = z.union([z.object({ cp: z.int32() }), z.object({ mate: z.int32() })]);
const words = z.optional(z.string().check(z.regex(/^[\w -]*$/)));
const reviewNote = z.object({
  score,
  judgement: z.optional(z.enum([...JUDGEMENTS, 'book'])),
  why: words,
  better: words,
});

export const changeSchema: z.ZodMiniType<Change> = z.union([
  z.object({ kind: z.enum(['add', 'sequel']), path, move }),
  z.object({ kind: z.enum(['go', 'promote', 'delete']), path }),
  z.object({ kind: z.literal('comment'), path, comment: z.string(), isTyping: z.boolean() }),
  z.object({ kind: z.literal('verdict'), path, verdict: z.nullable(z.enum(VERDICTS)) }),
  z.object({ kind: z.literal('tag'), name: tagName, value: z.string() }),
  z.object({ kind: z.literal('result'), result: z.enum(RESULTS) }),
  z.object({ kind: z.literal('review'), notes: z.array(reviewNote), from: z.optional(count) }),
  z.object({ kind: z.enum(['undo', 'redo']) }),
]);

/** The tree is flat, so that its depth costs no stack: each move names the one that it follows, counted from 1. */
export const recordDataSchema = z.object({
  fen: z.string(),
  tags: z.array(z.tuple([tagName, z.string()])),
  result: z.enum(RESULTS),
  comment: z.string(),
  moves: z.array(
    z.extend(move, { after: count, comment: z.optional(z.string()), glyphs: z.optional(z.array(z.string())) }),
  ),
});
export type RecordData = z.infer<typeof recordDataSchema>;

export function dataOfRecord({ start, tags, result, root }: GameRecord): RecordData {
  const moves: RecordData['moves'] = [];
  walk(root, 0, ({ from, to, comment, glyphs }, after) =>
    moves.push({ after, from, to, ...(comment && { comment }), ...(glyphs && { glyphs: [...glyphs] }) }),
  );
  const named = Object.entries(tags).filter(([name]) => TAG_NAME.test(name));
  return { fen: makeFen(start), tags: named, result, comment: root.comment, moves };
}

/** Nothing, unless the position is possible and every move legal. */
export function recordOfData({ fen, tags, result, comment, moves }: RecordData): GameRecord | undefined {
  const start = parseFen(fen);
  if (!start.ok) return undefined;
  const children: MoveNode[] = [];
  const forks: { position: Position; children: MoveNode[] }[] = [{ position: start.value, children }];
  for (const { after, from, to, comment: text = '', glyphs: signs } of moves) {
    const [fork, next]: [(typeof forks)[number] | undefined, MoveNode[]] = [forks[after], []];
    if (!fork || !isLegal(fork.position, { from, to })) return undefined;
    const glyphs = signs?.flatMap((sign): Glyph | [] => parseGlyph(sign) ?? []);
    fork.children.push({ from, to, comment: text, children: next, ...(glyphs && { glyphs }) });
    forks.push({ position: play(fork.position, { from, to }), children: next });
  }
  return { start: start.value, tags: Object.fromEntries(tags), result, root: { comment, children } };
}

export const subjectSchema = z.object({ record: recordDataSchema, cursor: path, isOpenEnded: z.boolean() });
export const moversSchema = z.nullable(z.union([count, z.literal('everyone')]));

export const studyRequestSchema = z.union([
  z.object({ kind: z.literal('go-over') }),
  z.object({ kind: z.literal('leave') }),
  z.object({ kind: z.literal('end') }),
  z.extend(subjectSchema, { kind: z.literal('share') }),
  z.object({ kind: z.literal('enter'), key: studyKeySchema }),
  z.object({ kind: z.literal('change'), revision: count, change: changeSchema }),
  z.object({ kind: z.literal('let'), movers: moversSchema }),
  z.object({ kind: z.literal('lead'), member: count }),
]);
export type StudyRequest = z.infer<typeof studyRequestSchema>;

/** What is listed by a newer copy alone is nothing that this one could ask for. */
const listOf = <Name extends string>(names: readonly Name[]): z.ZodMiniType<Name[], string[]> =>
  z.pipe(
    z.array(z.string()),
    z.transform((listed) => names.filter((name) => listed.includes(name))),
  );

const peopleSchema = z.object({
  members: z
    .array(z.extend(namedSchema, { isHost: z.boolean(), isPresent: z.boolean() }))
    .check(z.maxLength(STUDY_LIMITS.members)),
  leader: count,
  movers: moversSchema,
  you: count,
  allowed: listOf(STUDY_RIGHTS),
});
export type PeopleNews = z.infer<typeof peopleSchema>;

const openingsSchema = z.object({
  /** The study that this guest is in. */
  current: z.nullable(studyKeySchema),
  /** The others that it may enter. It learns nothing of their boards until it has. */
  invitations: z.array(z.object({ key: studyKeySchema, leader: nameSchema, gameId: z.nullable(z.string()) })),
  allowed: listOf(['go-over', 'share']),
});
export type Openings = z.infer<typeof openingsSchema>;

const STUDY_NEWS = [
  z.extend(openingsSchema, { kind: z.literal('openings') }),
  z.extend(subjectSchema, {
    kind: z.literal('whole'),
    key: studyKeySchema,
    gameId: z.nullable(z.string()),
    revision: count,
    editor: count,
    canUndo: z.boolean(),
    canRedo: z.boolean(),
    people: peopleSchema,
    /** The member whose undo or redo this follows. */
    by: z.nullable(count),
  }),
  z.object({ kind: z.literal('changed'), by: count, revision: count, change: changeSchema }),
  z.extend(peopleSchema, { kind: z.literal('people') }),
  z.object({ kind: z.literal('refused'), code: z.catch(z.enum(STUDY_REFUSALS), 'other'), isOfChange: z.boolean() }),
] as const;

const isNewer = (kind: string): boolean => STUDY_NEWS.every(({ shape }) => shape.kind.def.values[0] !== kind);

export const studyNewsSchema = z.union([
  ...STUDY_NEWS,
  z.pipe(
    z.object({ kind: z.string().check(z.refine(isNewer)) }),
    z.transform(() => ({ kind: 'unknown' as const })),
  ),
]);
export type StudyNews = z.infer<typeof studyNewsSchema>;
