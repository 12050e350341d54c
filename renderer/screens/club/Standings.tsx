import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { HallNews } from '../../../shared/protocol/club';
import { useStrings } from '../../ui/settings';
import { FittedName } from './FittedName';

interface StandingsProps {
  readonly entrants: NonNullable<HallNews['event']>['entrants'];
  /** The reader's own entry. */
  readonly you?: number | undefined;
}

export function Standings({ entrants, you }: StandingsProps): ReactNode {
  const text = useStrings(HALL_STRINGS).hall;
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
