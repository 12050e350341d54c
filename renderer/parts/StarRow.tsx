import './progress.css';
import type { ReactNode } from 'react';
import { LEARN_STRINGS } from '../../shared/i18n/learn/languages';
import { useStrings } from '../ui/settings';

/** Five points, around the origin, 40 units from it. */
export const STAR = 'M0-40 11-15 38-12 18 6 24 32 0 19-24 32-18 6-38-12-11-15Z';

export function StarRow({ count }: { readonly count: number }): ReactNode {
  const { learn } = useStrings(LEARN_STRINGS);
  return (
    <svg className="star-row" viewBox="-42 -44 252 82" role="img" aria-label={learn.stars(count)}>
      {[0, 1, 2].map((at) => (
        <path key={at} className={at < count ? 'won' : undefined} d={STAR} transform={`translate(${84 * at})`} />
      ))}
    </svg>
  );
}

export function Meter({ done, all }: { readonly done: number; readonly all: number }): ReactNode {
  const { learn } = useStrings(LEARN_STRINGS);
  return (
    <span className="meter" role="img" aria-label={learn.done(Math.floor(done), all)}>
      <span style={{ width: `${(100 * done) / Math.max(all, 1)}%` }} />
    </span>
  );
}
