import type { ReactNode } from 'react';
import type { Answer } from '../../../shared/rooms/game/offers';
import { isWatching, openOffer, type TableView } from '../../../shared/rooms/game/state';
import { playerName } from '../../parts/table-words';
import { dismissEndedGame, sendMessage } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

/** The open offer, as its maker or its receiver sees it, under whatever else there is to say. */
export function OfferNotice({
  table,
  otherActions,
  children,
}: {
  readonly table: TableView;
  readonly otherActions?: ReactNode;
  readonly children?: ReactNode;
}): ReactNode {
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
  const isYours = table.you.includes(offer.by);
  const answers = isYours ? choice('withdraw') : [choice('accept'), choice('decline')];
  const actions = isWatching(table) ? (
    otherActions
  ) : (
    <>
      {otherActions}
      {answers}
    </>
  );
  return (
    <Notice actions={actions}>
      {children}
      <p>{isYours ? text.yours[offer.kind] : text.theirs[offer.kind](playerName(strings, table, offer.by))}</p>
    </Notice>
  );
}
