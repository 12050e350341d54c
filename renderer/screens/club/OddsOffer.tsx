import type { ReactNode } from 'react';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { sendRequest, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

export function OddsOffer(): ReactNode {
  const { terms, people: text } = useStrings(PEOPLE_STRINGS);
  const odds = useTableStore(({ view }) => (view.table?.game.plies.length === 0 ? view.club?.place.odds : null));
  const take = <Button onClick={() => sendRequest({ kind: 'take-odds' })}>{text.takeOdds}</Button>;
  return odds && <Notice actions={take}>{text.oddsOffer(terms.givenByRed(terms.odds[odds]))}</Notice>;
}
