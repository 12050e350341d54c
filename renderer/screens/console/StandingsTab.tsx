import { useState, type ReactNode } from 'react';
import { standingsOf, teamStandingsOf, type Outing, type Standing } from '../../../shared/club/tournament/standings';
import { labelsOf, type Tournament, sectionNames } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { ExportDialog } from '../../parts/ExportDialog';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Cells } from '../../ui/Cells';
import { download } from '../../ui/download';
import { useStrings } from '../../ui/settings';

const FIGURES = ['points', 'buchholz', 'wins', 'blackWins', 'blackGames'] as const;

interface SheetProps {
  readonly title: string;
  readonly hint?: string | undefined;
  readonly headings: readonly ReactNode[];
  /** The second cell of each is its name. */
  readonly rows: readonly (readonly ReactNode[])[];
}

function Sheet({ title, hint, headings, rows }: SheetProps): ReactNode {
  return (
    <section className="sheet">
      <h2>{title}</h2>
      <div className="card" tabIndex={0} role="group" aria-label={title}>
        <table aria-label={title}>
          <Cells headings={headings} rows={rows} />
        </table>
      </div>
      {hint && <p className="soft">{hint}</p>}
    </section>
  );
}

/** Excel splits at semicolons wherever the system writes decimals with a comma. */
function listSeparator(): ',' | ';' {
  return (1.5).toLocaleString().includes(',') ? ';' : ',';
}

export function StandingsTab({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const { side: sides, table, terms, people, teaching } = useStrings(PEOPLE_STRINGS, TEACHING_STRINGS);
  const { columns, standings: text, rounds, players, tabs, print } = useStrings(CONSOLE_STRINGS).console;
  const { api } = useOwner();
  const [standings, labels] = [standingsOf(tournament), labelsOf(tournament)];
  const notes = new Map(tournament.players.map(({ id, note }) => [id, note]));
  const withdrawn = new Set(tournament.players.flatMap(({ id, isOut }) => (isOut ? [id] : [])));
  const sectionOf = new Map(tournament.players.map(({ id, section = '' }) => [id, section]));
  const sections = sectionNames(tournament).map((name) => ({
    name,
    rows: standings.filter(({ id }) => sectionOf.get(id) === name),
  }));
  const rowOf = new Map(sections.flatMap(({ rows }) => rows.map(({ id }, at) => [id, at + 1] as const)));
  const titled = (title: string, name: string): string => (name ? terms.labelled(people.section(name), title) : title);
  const teams = teamStandingsOf(tournament);
  const roundNames = tournament.rounds.map((_, at) => rounds.round(at + 1));
  const hasNotes = [...notes.values()].some(Boolean);
  const headings = [
    columns.place,
    columns.name,
    ...(hasNotes ? [columns.note] : []),
    ...FIGURES.map((key) => columns[key]),
  ];
  // A namesake's label has its class in it, which here has a column of its own.
  const names = new Map(
    tournament.players.map(({ id, name, note }) => [
      id,
      labels.get(id) === `${name} (${note})` ? name : labels.get(id)!,
    ]),
  );
  const [pgn, setPgn] = useState<string>();
  const cellsOf = (row: Standing): (string | number)[] => [
    row.place,
    names.get(row.id)!,
    ...(hasNotes ? [notes.get(row.id)!] : []),
    ...FIGURES.map((key) => row[key]),
  ];

  function saveCsv(): void {
    const spread = (outing: Outing | null): (string | number)[] =>
      outing
        ? [labels.get(outing.opponent ?? 0) ?? rounds.bye, outing.side ? sides[outing.side] : '', outing.points ?? '']
        : ['', '', ''];
    const perRound = roundNames.flatMap((name) =>
      [table.opponent, columns.side, columns.points].map((what) => terms.labelled(name, what)),
    );
    const rows = [
      [...headings, ...perRound, ...(sections.length > 1 ? [teaching.entry.section] : [])],
      ...standings.map((row) => [
        ...cellsOf(row),
        ...row.outings.flatMap(spread),
        ...(sections.length > 1 ? [sectionOf.get(row.id)!] : []),
      ]),
    ];
    void api.makeCsv(rows, listSeparator()).then((csv) => download(`${tournament.name}.csv`, csv, 'text/csv'));
  }

  const byRound = (outing: Outing | null): ReactNode =>
    outing && (
      <>
        <strong>{outing.points ?? '…'}</strong>{' '}
        <span className="soft">
          {outing.opponent === null
            ? rounds.bye
            : `${outing.side ? sides[outing.side] : '–'} ${rowOf.get(outing.opponent)}`}
        </span>
      </>
    );
  const against = ({ id, outings }: Standing, other: Standing): ReactNode =>
    id === other.id
      ? '×'
      : outings.flatMap((outing) => (outing?.opponent === other.id ? (outing.points ?? '…') : [])).join(' ');
  const isSwiss = tournament.system === 'swiss';
  return (
    <>
      <div className="console-bar">
        <p />
        <Button onClick={() => window.print()}>{print}</Button>
        <Button onClick={saveCsv}>{text.csv}</Button>
        <Button
          disabled={!tournament.rounds.flat().some(({ result }) => result)}
          onClick={() => void api.eventPgn().then(setPgn)}
        >
          {text.pgn}
        </Button>
      </div>
      {pgn !== undefined && <ExportDialog what={{ pgn }} name={tournament.name} onClose={() => setPgn(undefined)} />}
      {sections.map(({ name, rows }) => (
        <Sheet
          key={name}
          title={titled(tabs.standings, name)}
          hint={text.tieBreaks}
          headings={headings}
          rows={rows.map((row) =>
            cellsOf(row).map((cell, column) =>
              column === 1 && withdrawn.has(row.id) ? `${cell} · ${players.out}` : cell,
            ),
          )}
        />
      ))}
      {teams.length > 0 && (
        <Sheet
          title={people.teams}
          hint={teaching.entry.best(tournament.teamSize ?? 0)}
          headings={[columns.place, columns.note, columns.points]}
          rows={teams.map(({ place, name, points }) => [place, name, points])}
        />
      )}
      {roundNames.length > 0 &&
        sections.map(({ name, rows }) => (
          <Sheet
            key={name}
            title={titled(text.crossTable, name)}
            hint={isSwiss ? text.crossHint : undefined}
            headings={['#', columns.name, ...(isSwiss ? roundNames : rows.map((_, at) => at + 1)), columns.points]}
            rows={rows.map((row) => [
              rowOf.get(row.id),
              labels.get(row.id),
              ...(isSwiss ? row.outings.map(byRound) : rows.map((other) => against(row, other))),
              row.points,
            ])}
          />
        ))}
    </>
  );
}
