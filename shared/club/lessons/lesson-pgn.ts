// A lesson as PGN: one game for each item, which any program can show.
import { cleanLine, cleanName } from '../../names';
import { lineOf, type GameRecord } from '../../records/record';
import { tagValue, withoutEmpty } from '../../records/tags';
import { makePgn } from '../../records/write-pgn';
import { START } from '../../rules/position';
import { faultIn } from '../../rules/setup';
import { MAX_PROMPT_LENGTH, type Item, type Lesson } from './item';
import { itemOfRecord, openBundled, openItem } from './open-item';

export const LESSON_VERSION = 1;

/** Some steps of the course have no generals, which no other program would accept. They go by their name alone. */
function recordOf(item: Item): GameRecord {
  const { record, exercise } = openItem(item) ?? {};
  if (record) return record;
  const shown = exercise && !faultIn(exercise.game.position) && exercise.goal.kind !== 'stars' ? exercise : undefined;
  const start = shown?.game.position ?? START;
  return { tags: { Exercise: item.id }, result: '*', start, root: lineOf(shown?.line ?? []) };
}

export function makeLessonPgn({ title, items }: Lesson): string {
  const games = items.map((item) => {
    const record = recordOf(item);
    const ours = withoutEmpty({ Lesson: title, Prompt: item.prompt, ChuheLesson: String(LESSON_VERSION) });
    return makePgn({ ...record, tags: { ...record.tags, ...ours } });
  });
  return games.join('\n');
}

/** Any games make a lesson. `name` is its title if they give none. */
export function lessonOf(records: readonly GameRecord[], name: string): Lesson {
  const items = records.map((record): Item => {
    const id = tagValue(record.tags, 'Exercise');
    const prompt = cleanLine(tagValue(record.tags, 'Prompt'), MAX_PROMPT_LENGTH);
    return { ...(openBundled(id) ? { id } : itemOfRecord(record)), ...(prompt && { prompt }) };
  });
  return { title: cleanName(tagValue(records[0]?.tags ?? {}, 'Lesson') || name), items };
}
