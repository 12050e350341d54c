import type { ReactNode } from 'react';
import type { Answer } from '../../shared/table/offers';
import { openOffer, type TableView } from '../../shared/table/state';
import { useStrings } from '../settings/store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { dismissEndedGame, sendMessage } from './store';
import { playerName } from './words';

/** The open offer, as its maker or its receiver sees it. */
export function OfferNotice({ table }: { readonly table: TableView }): ReactNode {
  const strings = useStrings();
  const text = strings.offer;
  const offer = openOffer(table);
  if (!offer) return null;

  const choice = (answer: Answer): ReactNode => (
    <Button
      key={answer}
      primary={answer === 'accept'}
      onClick={() => {
        if (answer === 'accept') dismissEndedGame();
        sendMessage({ kind: 'answer', id: offer.id, answer });
      }}
    >
      {text[answer]}
    </Button>
  );
  if (table.you.includes(offer.by)) return <Notice actions={choice('withdraw')}>{text.yours[offer.kind]}</Notice>;
  return (
    <Notice actions={[choice('accept'), choice('decline')]}>
      {text.theirs[offer.kind](playerName(strings, table, offer.by))}
    </Notice>
  );
}
