// What the game screen has to say under the moves.
import type { ReactNode } from 'react';
import { pieceAt } from '../../shared/rules/board';
import { roleOf, sideOf } from '../../shared/rules/pieces';
import type { Position } from '../../shared/rules/position';
import { phaseOf, type TableView } from '../../shared/table/state';
import { useStrings } from '../settings/store';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import type { Place } from './place';
import { dismissEndedGame, sendMessage, useTableStore } from './store';
import type { Attempt } from './use-moving';
import { describeDeparture, describeResult, opponentName } from './words';

export function WaysOut({ place: { onHome, onRejoin } }: { readonly place: Place }): ReactNode {
  const { common, join } = useStrings();
  return (
    <>
      {onHome && <Button onClick={onHome}>{common.home}</Button>}
      {onRejoin && (
        <Button primary onClick={onRejoin}>
          {join.again}
        </Button>
      )}
    </>
  );
}

export function IllegalNotice({
  attempt,
  position,
}: {
  readonly attempt: Attempt;
  readonly position: Position;
}): ReactNode {
  const strings = useStrings();
  const piece = pieceAt(position.board, attempt.culprits[0] ?? attempt.move.from);
  return (
    <Notice warning>
      {strings.illegal[attempt.reason](piece === undefined ? '' : strings.piece(sideOf(piece), roleOf(piece)))}
    </Notice>
  );
}

/** Goes on from an ended game: by asking for a rematch, or to whatever the table has already moved on to. */
export function goOn(table: TableView): void {
  dismissEndedGame();
  if (table.outcome) sendMessage({ kind: 'rematch' });
}

interface GameNoticeProps {
  readonly shown: TableView;
  readonly table: TableView;
  readonly place: Place;
}

export function ResultNotice({ shown, table, place }: GameNoticeProps): ReactNode {
  const strings = useStrings();
  const text = strings.table;
  const result = describeResult(strings, shown);
  const opponent = opponentName(strings, table);
  const { connection } = place;

  function whatNext(): { readonly news?: string | undefined; readonly action?: string } {
    if (connection.state === 'ended')
      return { news: describeDeparture(strings, table) ?? strings.ending[connection.reason] };
    if (connection.state !== 'connected') return { news: text.reconnecting };
    if (phaseOf(table) === 'waiting') return { news: describeDeparture(strings, table), action: text.newOpponent };
    if (phaseOf(table) === 'playing') return { news: text.isReady(opponent), action: text.nextGame };
    if (!table.rematchAskedBy) return { action: text.rematch };
    if (table.you.includes(table.rematchAskedBy)) return { news: text.askedRematch(opponent) };
    return { news: text.wantsRematch(opponent), action: text.acceptRematch };
  }

  const { news, action } = whatNext();
  const onward = action && (
    <Button primary onClick={() => goOn(table)}>
      {action}
    </Button>
  );
  return (
    <Notice actions={connection.state === 'ended' ? <WaysOut place={place} /> : onward}>
      <h2 className="result">{result?.headline}</h2>
      <p>{result?.reason}</p>
      <p>{news}</p>
    </Notice>
  );
}

/** The state of a game that is still being played, when there is something to say of it. */
export function PlayNotice({
  table,
  place,
  onDismiss,
}: Omit<GameNoticeProps, 'shown'> & { readonly onDismiss: () => void }): ReactNode {
  const strings = useStrings();
  const text = strings.table;
  const lastEnded = useTableStore(({ view }) => view.lastEnded);
  const { connection } = place;

  if (connection.state === 'ended') {
    return (
      <Notice warning actions={<WaysOut place={place} />}>
        {strings.ending[connection.reason]}
      </Notice>
    );
  }
  if (connection.state !== 'connected') return <Notice warning>{text.reconnecting}</Notice>;
  if (!table.seats.red?.present || !table.seats.black?.present) {
    return (
      <Notice warning actions={<Button onClick={onDismiss}>{text.endGame}</Button>}>
        {text.lostConnection(opponentName(strings, table))}
      </Notice>
    );
  }
  const plies = table.game.plies.length;
  if (plies === 0 && !table.you.includes('red')) return <Notice>{text.waitingForRed}</Notice>;
  // An opponent who opens the next game at once leaves no time to read how the last one ended.
  const last = plies === 1 && !table.you.includes('red') && lastEnded && describeResult(strings, lastEnded);
  return last && <Notice>{text.lastGame(`${last.headline} · ${last.reason}`)}</Notice>;
}
