import type { ReactNode } from 'react';
import {
  COLUMN_USES,
  pupilsIn,
  type Choices,
  type Pupil,
  type Row,
  type Sheet,
} from '../../../shared/club/roster/sheet';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { useStrings } from '../../ui/settings';

interface RosterTableProps {
  readonly sheet: Sheet;
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** The whole of a class list, with what each row would add beside it. */
export function RosterTable({ sheet: { rows }, choices, onChange }: RosterTableProps): ReactNode {
  const { roster: text } = useStrings(CONSOLE_STRINGS).console;
  const { columns } = choices;
  const isAll = choices.rows.every(Boolean);

  function describe(row: Row): string {
    const details = ({ name, note, rating }: Pupil): string =>
      [name, note, rating ?? (columns.includes('rating') && text.noRating)].filter(Boolean).join(' · ');
    return pupilsIn(row, columns).map(details).join('; ') || text.noName;
  }

  return (
    <div className="roster-table" tabIndex={0} role="group" aria-label={text.table}>
      <table>
        <thead>
          <tr>
            <th>
              <input
                type="checkbox"
                aria-label={text.allRows}
                checked={isAll}
                onChange={() => onChange({ columns, rows: rows.map(() => !isAll) })}
              />
            </th>
            <th>{text.addedAs}</th>
            {columns.map((use, at) => (
              <th key={at} className={use}>
                <select
                  aria-label={text.column(at + 1)}
                  value={use}
                  onChange={({ target }) =>
                    onChange({
                      ...choices,
                      columns: columns.map((each, place) => (place === at ? COLUMN_USES[target.selectedIndex]! : each)),
                    })
                  }
                >
                  {COLUMN_USES.map((option) => (
                    <option key={option} value={option}>
                      {text.uses[option]}
                    </option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} className={choices.rows[at] ? 'chosen' : undefined}>
              <td>
                <input
                  type="checkbox"
                  aria-label={text.row(at + 1)}
                  checked={choices.rows[at]}
                  onChange={() =>
                    onChange({ columns, rows: choices.rows.map((isOn, place) => isOn !== (place === at)) })
                  }
                />
              </td>
              <th scope="row">
                <bdi>{choices.rows[at] ? describe(row) : text.leftOut}</bdi>
              </th>
              {row.map((cell, place) => (
                <td key={place} className={columns[place]}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
