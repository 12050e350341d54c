// The club's list, as a ladder, and what can be printed of it.
import { useState, type ReactNode } from 'react';
import { MAX_PEOPLE } from '../../../shared/club/people/register';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { describeShown } from '../../parts/club-words';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { useLanguage, useStrings } from '../../ui/settings';
import { useOrders } from './orders';
import { Cards, Certificates } from './PeoplePapers';
import { PersonDialog } from './PersonDialog';
import { Reports } from './Reports';
import { RosterForm } from './RosterForm';
import { classesOf, usePeople } from './use-people';

const PAPERS = ['cards', 'reports', 'certificates'] as const;

export function PeopleTab({ club }: { readonly club: ConsoleState }): ReactNode {
  const {
    teaching,
    people: words,
    console: { columns, fault, event, players },
    hall,
  } = useStrings(TEACHING_STRINGS, PEOPLE_STRINGS, CONSOLE_STRINGS, HALL_STRINGS);
  const text = teaching.people;
  const { compare } = new Intl.Collator(useLanguage(), { numeric: true });
  const order = useOrders();
  const list = usePeople(club);
  const [wantedClass, setClass] = useState('');
  const [opened, setOpened] = useState<number>();
  const [paper, setPaper] = useState<{ readonly kind: (typeof PAPERS)[number]; readonly only?: number }>();
  if (!list) return null;

  const classes = classesOf(list.people);
  const shownClass = classes.includes(wantedClass) ? wantedClass : '';
  const byName = list.people
    .filter(({ note }) => !shownClass || note === shownClass)
    .sort((a, b) => compare(a.label, b.label));
  const ladder = [...byName].sort(
    (a, b) => Number(b.isListed) - Number(a.isListed) || (b.current?.value ?? 0) - (a.current?.value ?? 0),
  );
  const person = list.people.find(({ id }) => id === opened);
  const printed = {
    club,
    list,
    people: byName.filter(({ id, isListed }) => (paper?.only ? id === paper.only : isListed)),
    onClose: () => setPaper(undefined),
  };
  const { deleted } = club.people;
  return (
    <>
      {deleted !== null && (
        <Notice actions={<Button onClick={() => order({ kind: 'undelete-person' })}>{event.undo}</Button>}>
          {event.deleted(deleted)}
        </Notice>
      )}
      {list.people.length > 0 && (
        <>
          <div className="console-bar at-foot">
            <Checkbox
              label={text.showRatings}
              checked={list.showsRatings}
              onChange={(areShown) => order({ kind: 'show-ratings', areShown })}
            />
            {classes.length > 1 && (
              <Select
                label={columns.note}
                value={shownClass}
                options={['', ...classes]}
                show={(name) => name || teaching.everyone}
                onChange={setClass}
              />
            )}
            {PAPERS.map((kind) => (
              <Button key={kind} onClick={() => setPaper({ kind })}>
                {teaching.paper[kind]}
              </Button>
            ))}
          </div>
          <section className="sheet ladder">
            <h2>{text.count(ladder.length)}</h2>
            <div className="card" tabIndex={0} role="group" aria-label={words.ladder}>
              <table aria-label={words.ladder}>
                <thead>
                  <tr>
                    {['#', columns.name, columns.note, words.rating, words.games, text.meetings, hall.code].map(
                      (heading) => (
                        <th key={heading}>{heading}</th>
                      ),
                    )}
                  </tr>
                </thead>
                <tbody>
                  {ladder.map(({ id, label, note, current, games, days, code, isListed }, at) => (
                    <tr key={id}>
                      <td>{current && isListed && at + 1}</td>
                      <td>
                        <button type="button" className="name-button" onClick={() => setOpened(id)}>
                          <bdi>{label || hall.guest(id)}</bdi>
                        </button>{' '}
                        <span className="soft">
                          {club.guests.some((guest) => guest.person === id) ? players.here : !isListed && text.unlisted}
                        </span>
                      </td>
                      {[note, describeShown(current), games, days.length, code].map((cell, column) => (
                        <td key={column}>{cell}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          </section>
        </>
      )}
      <RosterForm
        players={list.people}
        most={MAX_PEOPLE}
        words={{ title: text.add, known: text.known, tooMany: fault['too-many-people'] }}
        orderFor={(people) => ({ kind: 'add-people', people })}
      />
      {person && !paper && (
        <PersonDialog
          club={club}
          list={list}
          person={person}
          onPrint={(kind) => setPaper({ kind, only: person.id })}
          onClose={() => setOpened(undefined)}
        />
      )}
      {paper?.kind === 'cards' && <Cards {...printed} />}
      {paper?.kind === 'reports' && <Reports {...printed} />}
      {paper?.kind === 'certificates' && (
        <Certificates
          {...printed}
          people={printed.people.filter(({ days, games }) => paper.only ?? days.length + games > 0)}
        />
      )}
    </>
  );
}
