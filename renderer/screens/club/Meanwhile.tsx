import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { ADDRESS } from '../../services/addresses';
import { LEARN } from '../../services/learning';
import { useHas } from '../../services/services';
import { useStrings } from '../../ui/settings';

/** What there is to do with no opponent. */
export function Meanwhile(): ReactNode {
  const { people: text, learn } = useStrings(PEOPLE_STRINGS, LEARN_STRINGS);
  // The app has one table at a time, so the computer would take it out of the club.
  const staysInClub = useHas('servingHost');
  return (
    <nav className="meanwhile" aria-label={text.meanwhile}>
      <span className="soft">{text.meanwhile}</span>
      <Link to={ADDRESS.learn}>{learn.course}</Link>
      <Link to={LEARN.puzzles}>{learn.puzzles}</Link>
      {staysInClub && <Link to={ADDRESS.computer}>{text.computer}</Link>}
    </nav>
  );
}
