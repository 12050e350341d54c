import type { ReactNode } from 'react';
import type { HallNews } from '../../shared/protocol/club';
import { FittedName } from './FittedName';
import { useHallStrings } from './strings';

interface StandingsProps {
  readonly entrants: NonNullable<HallNews['event']>['entrants'];
  /** The reader's own entry. */
  readonly you?: number | undefined;
}

export function Standings({ entrants, you }: StandingsProps): ReactNode {
  const text = useHallStrings();
  return (
    <section className="card roll standings" aria-label={text.standings}>
      <h2>{text.standings}</h2>
      <ol>
        {entrants.map(({ id, place, name, points }) => (
          <li key={id} aria-current={id === you || undefined}>
            <span className="soft place">{place}</span>
            <FittedName name={name} />
            <strong>{points}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
