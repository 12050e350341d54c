// A page for each child, to go home.
import { useState, type ReactNode } from 'react';
import { isSetFor } from '../../../shared/club/people/entries';
import { NEWCOMER } from '../../../shared/club/people/ratings';
import { talliesOf } from '../../../shared/club/people/summaries';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { COURSE_STRINGS } from '../../../shared/i18n/course/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { COURSE } from '../../../shared/learn/course/course';
import { idOfStep } from '../../../shared/learn/course/steps';
import type { ListedPerson, PeopleList, PersonFile } from '../../../shared/owner/people';
import { PersonRecord } from '../../parts/PersonRecord';
import { Meter } from '../../parts/StarRow';
import { Select } from '../../ui/Select';
import { useStrings } from '../../ui/settings';
import { today } from '../../ui/time';
import { Paper, useClubName, type PeoplePaperProps } from './Paper';
import { useFiles } from './use-people';

/** So many fit on the page. */
const MOST = { rows: 12, works: 4, days: 40 };

interface ReportProps {
  readonly list: PeopleList;
  readonly person: ListedPerson;
  readonly file: PersonFile;
  /** The first day that it covers, and each since on which their class met. */
  readonly from: string;
  readonly meetings: readonly string[];
}

function Report({ list, person, file: { record, progress }, from, meetings }: ReportProps): ReactNode {
  const {
    teaching: { paper: text },
    people: words,
    course,
    terms,
  } = useStrings(TEACHING_STRINGS, PEOPLE_STRINGS, COURSE_STRINGS);
  const { tabs } = useStrings(CONSOLE_STRINGS).console;
  const tallies = talliesOf(progress);
  const isSolved = (id: string): boolean => Boolean(tallies.get(id)?.stars);
  const isCovered = (day: string): boolean => day >= from;
  const games = record.games.filter(({ day }) => isCovered(day));
  const scored = (score: number, some = games): number => some.filter((game) => game.score === score).length;
  const rivals = record.rivals.flatMap((rival) => {
    const met = games.filter((game) => game.rival === rival.id);
    return met.length > 0 ? [{ ...rival, won: scored(1, met), drawn: scored(0.5, met), lost: scored(0, met) }] : [];
  });
  const bars = [
    ...COURSE.map(([part, lessons]) => ({
      title: course.parts[part],
      ids: lessons.flatMap(({ steps }) => steps.map(idOfStep)),
    })),
    ...list.works
      .filter((work) => isSetFor(work, person) && isCovered(work.day))
      .slice(-MOST.works)
      .map(({ title, items }) => ({ title: terms.labelled(tabs.work, title), ids: items.map(({ id }) => id) })),
  ];
  const history = list.showsRatings ? record.history.filter(([day]) => isCovered(day)) : [];
  return (
    <section className="leaf report">
      <header>
        <h3>
          <bdi>{person.name}</bdi> <small>{person.note}</small>
        </h3>
        <span>{`${useClubName()} · ${today()}`}</span>
      </header>
      <h4>{text.attendance(person.days.filter(isCovered).length, meetings.length)}</h4>
      <ol className="attendance">
        {meetings.slice(-MOST.days).map((day) => (
          <li key={day}>{`${person.days.includes(day) ? '●' : '○'} ${day.slice(5)}`}</li>
        ))}
      </ol>
      <h4>
        {[
          terms.labelled(words.games, String(games.length)),
          `${words.won} ${scored(1)}`,
          `${words.drawn} ${scored(0.5)}`,
          `${words.lost} ${scored(0)}`,
          list.showsRatings && person.current && terms.labelled(words.rating, String(person.current.value)),
        ]
          .filter(Boolean)
          .join(' · ')}
      </h4>
      {list.showsRatings && person.current && <small>{text.aboutRating(person.rating ?? NEWCOMER.rating)}</small>}
      <PersonRecord record={{ history, games: games.slice(0, MOST.rows), rivals: rivals.slice(0, MOST.rows) }} />
      <h4>{`${text.learning} · ${text.puzzles([...tallies.keys()].filter((id) => id.startsWith('puzzle/') && isSolved(id)).length)}`}</h4>
      <ul className="report-bars">
        {bars.map(({ title, ids }, at) => (
          <li key={at}>
            <span>{title}</span>
            <Meter done={ids.filter(isSolved).length} all={ids.length} />
            <span>{`${ids.filter(isSolved).length} / ${ids.length}`}</span>
          </li>
        ))}
      </ul>
      <h4>{text.remarks}</h4>
      <div className="remarks-box" />
    </section>
  );
}

export function Reports({ club, list, people, onClose }: PeoplePaperProps): ReactNode {
  const { paper: text } = useStrings(TEACHING_STRINGS).teaching;
  const files = useFiles(club, people);
  const [from, setFrom] = useState('');
  const daysOf = (some: readonly ListedPerson[]): string[] => [...new Set(some.flatMap(({ days }) => days))].sort();
  const all = daysOf(list.people);
  const choices = all.length > 1 && (
    <Select label={text.from} value={from || all[0]!} options={all} show={String} onChange={setFrom} />
  );
  return (
    <Paper title={text.reports} choices={choices} onClose={onClose}>
      {people.map((person) => {
        const file = files?.get(person.id);
        // Classes may meet on different days.
        const meetings = daysOf(list.people.filter(({ note }) => note === person.note)).filter((day) => day >= from);
        return (
          file && <Report key={person.id} list={list} person={person} file={file} from={from} meetings={meetings} />
        );
      })}
    </Paper>
  );
}
