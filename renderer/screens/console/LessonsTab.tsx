// The lessons to choose from, or the one that is on.
import { CopyIcon, Download, Pencil, Printer, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Lesson } from '../../../shared/club/lessons/item';
import { makeLessonPgn } from '../../../shared/club/lessons/lesson-pgn';
import { READY_KEYS, readyItems } from '../../../shared/club/lessons/ready';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { MAX_LESSON_BYTES, type SavedLesson } from '../../../shared/owner/people';
import { useOwner } from '../../services/owner';
import { usePersonal } from '../../services/personal';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { download, PGN_TYPE } from '../../ui/download';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useArrivalFocus } from '../../ui/use-arrival-focus';
import { LessonDialog } from './LessonDialog';
import { TeachingBoard } from './TeachingBoard';
import { Worksheet } from './Worksheet';

interface LessonRowProps {
  readonly lesson: Lesson;
  readonly hint: string;
  readonly onPrint: (lesson: Lesson) => void;
  readonly children: ReactNode;
}

function LessonRow({ lesson, hint, onPrint, children }: LessonRowProps): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching;
  const { api } = useOwner();
  const { title, items } = lesson;
  return (
    <li aria-label={title}>
      <div className="listing-text">
        <strong>{title}</strong>
        <p className="soft">{hint}</p>
      </div>
      {children}
      <Tool icon={Printer} word={text.paper.worksheet} onClick={() => onPrint(lesson)} />
      <Button onClick={() => void api.teach({ kind: 'begin', title, items })}>{text.lessons.teach}</Button>
    </li>
  );
}

function LessonList(): ReactNode {
  const {
    teaching,
    common,
    table,
    people,
    console: { event },
  } = useStrings(TEACHING_STRINGS, CONSOLE_STRINGS, PEOPLE_STRINGS);
  const text = teaching.lessons;
  const { api } = useOwner();
  const chooser = useRef<HTMLInputElement>(null);
  const [saved, setSaved] = useState<readonly SavedLesson[]>([]);
  const [edited, setEdited] = useState<Lesson & { readonly file?: string }>();
  const [printed, setPrinted] = useState<Lesson>();
  const [doomed, setDoomed] = useState<SavedLesson>();
  const [warning, setWarning] = useState('');
  const heading = useArrivalFocus();
  const isSaving = useRef(false);
  const relist = async (): Promise<void> => setSaved(await api.listLessons());
  useEffect(() => inBackground(api.listLessons().then(setSaved)), [api]);

  async function save(lesson: Lesson): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    if (await api.saveLesson(edited?.file ?? null, lesson).finally(() => (isSaving.current = false)))
      setEdited(undefined);
    await relist();
  }

  async function open(file: File): Promise<void> {
    const lesson =
      file.size > MAX_LESSON_BYTES ? null : await api.readLesson(new Uint8Array(await file.arrayBuffer()), file.name);
    setWarning(!lesson ? text.unreadable : lesson.leftOut > 0 ? text.leftOut(lesson.leftOut) : '');
    if (lesson) await save(lesson);
  }

  return (
    <>
      <div className="console-bar">
        <p />
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) =>
            target.files?.[0] && inBackground(open(target.files[0]).finally(() => (target.value = '')))
          }
        />
        <Button onClick={() => chooser.current?.click()}>{text.open}</Button>
        <Button onClick={() => setEdited({ title: text.new, items: [] })}>{text.new}</Button>
      </div>
      {warning && <Notice warning>{warning}</Notice>}
      {saved.length > 0 && (
        <section className="listing">
          <h2>{text.own}</h2>
          <ul className="card rows">
            {saved.map((lesson) => (
              <LessonRow key={lesson.file} lesson={lesson} hint={text.count(lesson.items.length)} onPrint={setPrinted}>
                <Tool icon={Trash2} word={common.delete} onClick={() => setDoomed(lesson)} />
                <Tool
                  icon={Download}
                  word={table.download}
                  onClick={() => download(`${lesson.title}.pgn`, makeLessonPgn(lesson), PGN_TYPE)}
                />
                <Tool icon={Pencil} word={common.edit} onClick={() => setEdited(lesson)} />
              </LessonRow>
            ))}
          </ul>
        </section>
      )}
      <section className="listing">
        <h2 ref={heading} tabIndex={-1}>
          {text.ready}
        </h2>
        <ul className="card rows">
          {READY_KEYS.map((key) => {
            const lesson = { title: people.ready[key], items: readyItems(key) };
            return (
              <LessonRow key={key} lesson={lesson} hint={teaching.plans[key]} onPrint={setPrinted}>
                <Tool icon={CopyIcon} word={text.copy} onClick={() => setEdited(lesson)} />
              </LessonRow>
            );
          })}
        </ul>
      </section>
      {edited && (
        <LessonDialog
          heading={edited.file ? common.edit : text.new}
          action={event.save}
          lesson={edited}
          onSave={(lesson) => inBackground(save(lesson))}
          onClose={() => setEdited(undefined)}
        />
      )}
      {printed && <Worksheet lesson={printed} onClose={() => setPrinted(undefined)} />}
      {doomed && (
        <Confirm
          title={event.delete(doomed.title)}
          body={text.deleteBody}
          action={common.delete}
          onConfirm={() => inBackground(api.deleteLesson(doomed.file).then(relist))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}

export function LessonsTab({ club }: { readonly club: ConsoleState }): ReactNode {
  const { lesson, board } = usePersonal();
  return lesson && board ? <TeachingBoard lesson={lesson} board={board} pupils={club.people.pupils} /> : <LessonList />;
}
