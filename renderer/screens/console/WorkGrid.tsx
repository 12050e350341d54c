// People by exercise, and the themes that gave trouble.
import { useState, type ReactNode } from 'react';
import { openItem } from '../../../shared/club/lessons/open-item';
import type { Work } from '../../../shared/club/people/entries';
import { talliesOf } from '../../../shared/club/people/summaries';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import type { ListedPerson } from '../../../shared/owner/people';
import { describeTheme } from '../../parts/learn-words';
import { Meter } from '../../parts/StarRow';
import { useItemWords } from '../../parts/use-item-words';
import { useLanguage, useStrings } from '../../ui/settings';
import { useFiles } from './use-people';

interface WorkGridProps {
  readonly club: ConsoleState;
  readonly work: Work;
  readonly people: readonly ListedPerson[];
}

export function WorkGrid({ club, work, people }: WorkGridProps): ReactNode {
  const strings = useStrings(TEACHING_STRINGS, CONSOLE_STRINGS, LEARN_STRINGS);
  const [text, language, wordsOf] = [strings.teaching.work, useLanguage(), useItemWords()];
  const files = useFiles(club, people);
  const [tasks] = useState(() => work.items.map((item) => ({ item, opened: openItem(item) })));
  const rows = [...people]
    .sort((a, b) => a.label.localeCompare(b.label, language, { numeric: true }))
    .map((person) => {
      const tallies = talliesOf(files?.get(person.id)?.progress ?? []);
      return { person, cells: tasks.map(({ item }) => tallies.get(item.id)) };
    });
  const titles = tasks.map(({ item, opened }) => (opened ? wordsOf(item, opened).title : item.id));
  // A step with no theme goes by its lesson in the course.
  const topics = tasks.map(({ opened }, at) =>
    opened?.themes.length
      ? opened.themes.map((theme) => describeTheme(strings, theme, language))
      : opened?.place
        ? [titles[at]!]
        : [],
  );
  const themes = [...new Set(topics.flat())]
    .map((name) => {
      const tried = rows.flatMap(({ cells }) =>
        cells.flatMap((cell, at) => (cell && topics[at]!.includes(name) ? cell : [])),
      );
      return { name, tried: tried.length, right: tried.filter(({ misses }) => misses === 0).length };
    })
    .filter(({ tried }) => tried > 0)
    .sort((a, b) => a.right / a.tried - b.right / b.tried || b.tried - a.tried);
  return (
    <>
      <section className="sheet work-grid">
        <div className="card" tabIndex={0} role="group" aria-label={work.title}>
          <table aria-label={work.title}>
            <thead>
              <tr>
                <th>{text.done}</th>
                <th>{strings.console.columns.name}</th>
                {titles.map((title, at) => (
                  <th key={at} title={title}>
                    {at + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ person, cells }) => (
                <tr key={person.id}>
                  <td>{`${cells.filter((cell) => cell?.stars).length} / ${cells.length}`}</td>
                  <td>
                    <bdi>{person.label}</bdi>
                  </td>
                  {cells.map((cell, at) => (
                    <td key={at} className={cell && (cell.misses > 0 ? 'missed' : 'clean')}>
                      {cell && (cell.stars || '✕')}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <p className="soft">{text.key}</p>
      </section>
      {themes.length > 0 && (
        <section className="listing weak-themes" aria-label={text.themes}>
          <h2>{text.themes}</h2>
          <ul className="card rows">
            {themes.map(({ name, tried, right }) => (
              <li key={name}>
                <strong>{name}</strong> <span className="soft">{text.firstTime(right, tried)}</span>
                <Meter done={right} all={tried} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
