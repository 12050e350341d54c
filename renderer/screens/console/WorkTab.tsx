// Setting work, and seeing how it went.
import { useState, type ReactNode } from 'react';
import type { Lesson } from '../../../shared/club/lessons/item';
import { isSetFor, type Work } from '../../../shared/club/people/entries';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import type { PeopleList } from '../../../shared/owner/people';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { today } from '../../ui/time';
import { LessonDialog } from './LessonDialog';
import { useOrders } from './orders';
import { classesOf, usePeople } from './use-people';
import { WorkGrid } from './WorkGrid';
import { Worksheet } from './Worksheet';

const NO_ITEMS: Lesson['items'] = [];

function NewWork({ list, onClose }: { readonly list: PeopleList; readonly onClose: () => void }): ReactNode {
  const text = useStrings(TEACHING_STRINGS).teaching;
  const order = useOrders();
  const listed = list.people.filter(({ isListed }) => isListed);
  const groups = [
    { name: text.everyone, classes: [], people: [] },
    ...classesOf(listed).map((name) => ({ name, classes: [name], people: [] })),
    ...listed.map(({ id, label }) => ({ name: label, classes: [], people: [id] })),
  ];
  const [at, setAt] = useState('0');
  const { classes, people } = groups[Number(at)]!;
  return (
    <LessonDialog
      heading={text.work.new}
      action={text.work.set}
      lesson={{ title: today(), items: NO_ITEMS }}
      onSave={(lesson) => order({ kind: 'set-work', ...lesson, classes, people }, onClose)}
      onClose={onClose}
    >
      <Select
        label={text.work.for}
        value={at}
        options={Object.keys(groups)}
        show={(each) => groups[Number(each)]!.name}
        onChange={setAt}
      />
    </LessonDialog>
  );
}

export function WorkTab({ club }: { readonly club: ConsoleState }): ReactNode {
  const { work: text, paper, everyone } = useStrings(TEACHING_STRINGS).teaching;
  const order = useOrders();
  const list = usePeople(club);
  const [chosen, setChosen] = useState<string>();
  const [dialog, setDialog] = useState<'new' | 'print'>();
  if (!list) return null;
  const works = new Map([...list.works].reverse().map((work) => [String(work.id), work]));
  const work = works.get(chosen ?? '') ?? list.works.at(-1);

  function describe({ title, day, classes, people, isOver }: Work): string {
    const names = [...classes, ...list!.people.filter(({ id }) => people.includes(id)).map(({ label }) => label)];
    return [title, classes.length + people.length > 0 ? names.join(', ') : everyone, day, isOver && text.over]
      .filter(Boolean)
      .join(' · ');
  }

  function close(): void {
    if (dialog === 'new') setChosen(undefined);
    setDialog(undefined);
  }

  return (
    <>
      <div className="console-bar at-foot">
        {work ? (
          <Select
            label={text.shown}
            value={String(work.id)}
            options={[...works.keys()]}
            show={(id) => describe(works.get(id)!)}
            onChange={setChosen}
          />
        ) : (
          <p className="soft">{text.none}</p>
        )}
        {work && <Button onClick={() => setDialog('print')}>{paper.worksheet}</Button>}
        {work && (
          <Button onClick={() => order({ kind: 'end-work', work: work.id, isOver: !work.isOver })}>
            {work.isOver ? text.again : text.end}
          </Button>
        )}
        <Button primary onClick={() => setDialog('new')}>
          {text.new}
        </Button>
      </div>
      {work && (
        <WorkGrid
          key={work.id}
          club={club}
          work={work}
          people={list.people.filter((person) => isSetFor(work, person))}
        />
      )}
      {dialog === 'new' && <NewWork list={list} onClose={close} />}
      {dialog === 'print' && work && <Worksheet lesson={work} onClose={close} />}
    </>
  );
}
