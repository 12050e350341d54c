import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { Named } from '../../../shared/names';
import type { HallNews } from '../../../shared/protocol/club';
import type { Roll } from '../../../shared/protocol/personal';
import { describeShown } from '../../parts/club-words';
import { useStrings } from '../../ui/settings';
import { FittedName } from './FittedName';

interface Ranked extends Named {
  readonly place: number;
  readonly figure: string | number;
}

interface RankingProps {
  readonly title: string;
  readonly rows: readonly Ranked[];
  /** The reader's own entry. */
  readonly you?: number | undefined;
}

function Ranking({ title, rows, you }: RankingProps): ReactNode {
  return (
    rows.length > 0 && (
      <section className="card roll standings" aria-label={title}>
        <h2>{title}</h2>
        <ol>
          {rows.map(({ id, place, name, figure }) => (
            <li key={id} aria-current={id === you || undefined}>
              <span className="soft place">{place}</span>
              <FittedName name={name} />
              <strong>{figure}</strong>
            </li>
          ))}
        </ol>
      </section>
    )
  );
}

export function Standings({
  entrants,
  teams,
  you,
}: Pick<NonNullable<HallNews['event']>, 'entrants' | 'teams'> & Pick<RankingProps, 'you'>): ReactNode {
  const { hall, people } = useStrings(HALL_STRINGS, PEOPLE_STRINGS);
  return (
    <>
      {[...new Set(entrants.map(({ section }) => section))].map((name) => (
        <Ranking
          key={name}
          title={name ? people.section(name) : hall.standings}
          rows={entrants
            .filter(({ section }) => section === name)
            .map((entrant) => ({ ...entrant, figure: entrant.points }))}
          you={you}
        />
      ))}
      <Ranking title={people.teams} rows={teams.map((team, id) => ({ ...team, id, figure: team.points }))} />
    </>
  );
}

/** Everyone who has a rating, as many as there is room for. */
export function Ladder({
  roll,
  most,
  you,
}: { readonly roll: Roll; readonly most: number } & Pick<RankingProps, 'you'>): ReactNode {
  const text = useStrings(PEOPLE_STRINGS).people;
  const rated = roll
    .flatMap(({ id, name, rating }) => (rating ? [{ id, name, rating }] : []))
    .sort((a, b) => b.rating.value - a.rating.value);
  const rows = rated.map(({ id, name, rating }, at) => ({ id, name, place: at + 1, figure: describeShown(rating) }));
  return <Ranking title={text.ladder} rows={rows.filter(({ id, place }) => place <= most || id === you)} you={you} />;
}
