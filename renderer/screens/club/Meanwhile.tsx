import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { ADDRESS } from '../../services/addresses';
import { useHas } from '../../services/services';
import { useStrings } from '../../ui/settings';

/** What there is to do with no opponent. */
export function Meanwhile(): ReactNode {
  const { hall: text, sections } = useStrings(HALL_STRINGS);
  // The app has one table at a time, so the computer would take it out of the club.
  const staysInClub = useHas('servingHost');
  return (
    <p className="meanwhile">
      <span className="soft">{text.meanwhile}</span>
      <Link to={ADDRESS.learn}>{sections.learn}</Link>
      {staysInClub && <Link to={ADDRESS.computer}>{text.computer}</Link>}
    </p>
  );
}
