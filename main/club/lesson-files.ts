// The `lessons/` folder: one file of games for each lesson.
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fitsOneList, type Item, type Lesson } from '../../shared/club/lessons/item';
import { lessonOf, makeLessonPgn } from '../../shared/club/lessons/lesson-pgn';
import { MAX_LESSON_BYTES, type PeopleApi, type SavedLesson } from '../../shared/owner/people';
import { readRecords } from '../../shared/records/read';
import { replay } from '../../shared/records/replay';
import type { DataFolder } from '../storage/data-folder';
import { filesUnder } from '../storage/files-under';
import { writeProblem, type Report } from '../storage/problems';
import { replaceFileSync } from '../storage/replace-file';
import { randomHex, today } from '../system/system';

export function readLesson(bytes: Uint8Array, name: string): ReturnType<PeopleApi['readLesson']> {
  const file = bytes.length > MAX_LESSON_BYTES ? undefined : readRecords(bytes);
  if (!file?.ok) return null;
  const games = Array.from(file.value.drafts, replay);
  const sound = games.filter(({ warnings }) => !warnings.some(({ code }) => code === 'bad-fen'));
  const { title, items: all } = lessonOf(
    sound.map(({ record }) => record),
    parse(name).name,
  );
  const items: Item[] = [];
  for (const item of all) if (fitsOneList([...items, item])) items.push(item);
  return items.length > 0 ? { title, items, leftOut: games.length - items.length } : null;
}

export class LessonFiles {
  constructor(
    private readonly data: DataFolder,
    private readonly report: Report,
  ) {}

  list(): SavedLesson[] {
    return filesUnder(this.data.lessons).flatMap((file) => {
      const lesson = this.read(file);
      if (!lesson) this.report({ code: 'unreadable', path: join(this.data.lessons, file) });
      return lesson ? [{ title: lesson.title, items: lesson.items, file }] : [];
    });
  }

  /** A file that was put there by hand holds more than a lesson does, so it goes to the bin before it is replaced. */
  save(file: string | null, lesson: Lesson): boolean {
    const known = filesUnder(this.data.lessons).find((each) => each === file);
    const old = known === undefined ? null : this.read(known);
    const isOurs = old !== null && readFileSync(join(this.data.lessons, known!), 'utf8') === makeLessonPgn(old);
    const saved = this.attempt(() =>
      replaceFileSync(join(this.data.lessons, isOurs ? known! : this.newName(lesson)), makeLessonPgn(lesson)),
    );
    return saved && (known === undefined || isOurs || this.delete(known));
  }

  delete(file: string): boolean {
    if (!filesUnder(this.data.lessons).includes(file)) return false;
    const bin = join(this.data.deleted, 'lessons');
    return this.attempt(() => {
      mkdirSync(bin, { recursive: true });
      renameSync(join(this.data.lessons, file), join(bin, `${randomHex(2)} ${parse(file).base}`));
    });
  }

  private newName({ title }: Lesson): string {
    const stem = `${today()} ${title.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim()}`.trim();
    const name = `${stem}.pgn`;
    return existsSync(join(this.data.lessons, name)) ? `${stem} ${randomHex(2)}.pgn` : name;
  }

  private read(file: string): Lesson | null {
    try {
      return readLesson(readFileSync(join(this.data.lessons, file)), file);
    } catch {
      return null;
    }
  }

  private attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.report(writeProblem(this.data.lessons, error));
      return false;
    }
  }
}
