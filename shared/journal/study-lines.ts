// A shared study as lines of JSON that are only ever added to: a header, then whole states, people and single changes.
import {
  changeSchema,
  dataOfRecord,
  moversSchema,
  recordOfData,
  studyKeySchema,
  subjectSchema,
} from '../protocol/study';
import { isTimeTravel, leadsSomewhere, withChange } from '../rooms/study/board';
import { newStudy } from '../rooms/study/edits';
import type { StudyEvent, StudyRoom } from '../rooms/study/room';
import * as z from '../schema';
import { originSchema, type Origin } from './lines';

export const STUDY_JOURNAL_VERSION = 1;

const id = z.uint32();
const peopleSchema = z.object({
  circle: z.nullable(z.object({ gameId: z.string(), tokens: z.readonly(z.array(z.string())) })),
  members: z.array(z.object({ id, token: z.string(), name: z.string(), isHost: z.boolean() })),
  leader: id,
  movers: moversSchema,
  lastId: id,
});
type People = z.infer<typeof peopleSchema>;

const lineSchema = z.union([
  z.extend(subjectSchema, {
    origin: originSchema,
    owner: z.optional(z.string()),
    key: studyKeySchema,
    revision: id,
    editor: id,
    isEdited: z.boolean(),
    people: peopleSchema,
  }),
  z.object({ people: peopleSchema }),
  z.object({ by: id, revision: id, change: changeSchema }),
]);
type Line = z.infer<typeof lineSchema>;

export interface JournalledStudy {
  readonly origin: Origin;
  /** The token of the owner who hosted it, which tells it from those of other sittings. */
  readonly owner?: string | undefined;
  readonly room: StudyRoom;
}

function peopleOf({ circle, members, leader, movers, lastId }: StudyRoom): People {
  const lasting = members.map(({ isPresent: _isPresent, ...member }) => member);
  return { circle, members: lasting, leader, movers, lastId };
}

function lineOf({ origin, owner, room }: JournalledStudy, event: StudyEvent | undefined): Line {
  const { key, revision, editor, isEdited, isOpenEnded, study } = room;
  if (event && event.kind !== 'changed') return { people: peopleOf(room) };
  // What an undo brings back may be older than the journal's last whole state.
  if (event && !isTimeTravel(event.change)) return { by: event.by, revision: event.revision, change: event.change };
  const subject = { record: dataOfRecord(study.record), cursor: study.path, isOpenEnded };
  return { origin, owner, key, revision, editor, isEdited, people: peopleOf(room), ...subject };
}

/** With no event, it is a whole state. */
export function studyLine(study: JournalledStudy, event?: StudyEvent): string {
  return `${JSON.stringify(lineOf(study, event))}\n`;
}

function allAway(people: People): Pick<StudyRoom, keyof People> {
  return { ...people, members: people.members.map((member) => ({ ...member, isPresent: false })) };
}

function after(last: JournalledStudy | undefined, line: Line): JournalledStudy | undefined {
  if ('record' in line) {
    const { origin, owner, people, record: data, cursor: path, ...rest } = line;
    const record = recordOfData(data);
    if (!record || !leadsSomewhere(record.root, path)) return undefined;
    return { origin, owner, room: { ...rest, ...allAway(people), study: { ...newStudy(record), path } } };
  }
  if (!last || 'people' in line)
    return last && 'people' in line ? { ...last, room: { ...last.room, ...allAway(line.people) } } : undefined;
  const changed = withChange(last.room, line.revision, line.change);
  if (!changed.ok) return undefined;
  const editor = changed.value.revision === line.revision ? last.room.editor : line.by;
  const isEdited = last.room.isEdited || line.change.kind !== 'go';
  return { ...last, room: { ...changed.value, editor, isEdited } };
}

/** Plays back the lines after the header. `unused` counts those that are damaged, or depend on one that is. */
export function replayStudy(entries: readonly unknown[]): { study: JournalledStudy | undefined; unused: number } {
  let [study, unused]: [JournalledStudy | undefined, number] = [undefined, 0];
  for (const entry of entries) {
    const line = lineSchema.safeParse(entry).data;
    const next: JournalledStudy | undefined = line && after(study, line);
    if (next) study = next;
    else unused++;
  }
  return { study, unused };
}
