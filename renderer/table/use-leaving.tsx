import { useState, type ReactNode } from 'react';
import type { Connection } from '../../shared/guest/visit';
import { isResumable } from '../../shared/table/state';
import { useStrings } from '../settings/store';
import { Confirm } from '../ui/Confirm';
import { hasLiveGame, useTableStore } from './store';

export type Proceed = (game: 'kept' | 'ended') => void;
export type Guard = (proceed: Proceed, how?: 'leave' | 'quit') => void;

/** What this device can keep of a game that it leaves: the table itself, its seat at another's, or nothing. */
type Keeping = 'keeps-table' | 'keeps-seat' | 'cannot-keep';

/** Gives a guard for anything that would walk out on a live game, and the question that it puts. */
export function useLeaving(connection: Connection | undefined, keeping: Keeping): [Guard, ReactNode] {
  const { confirm, table, menu, away } = useStrings();
  const [asked, setAsked] = useState<{ readonly proceed: Proceed; readonly how: 'leave' | 'quit' } | null>(null);
  const canKeep = useTableStore(
    ({ view }) => keeping !== 'cannot-keep' && view.table !== null && isResumable(view.table),
  );
  const isPaused = useTableStore(({ view }) => Boolean(view.table?.pause));

  const guard: Guard = (proceed, how = 'leave') => {
    if (connection && connection.state !== 'ended' && hasLiveGame()) setAsked({ proceed, how });
    else proceed('kept');
  };
  if (!asked) return [guard, null];

  const isQuitting = asked.how === 'quit';
  // Only the referee can stop a game. A guest who goes is merely absent from it.
  const gameGoesOn = keeping === 'keeps-seat' && connection?.state === 'connected' && !isPaused;
  const warning = gameGoesOn ? ` ${confirm.awayWarning}` : '';
  const keep = gameGoesOn ? away.stepAway : away.adjourn;
  const ending = { action: table.endGame, onConfirm: (): void => asked.proceed('ended') };
  const question = (
    <Confirm
      title={isQuitting ? confirm.quitTitle : confirm.leaveTitle}
      body={canKeep ? (isQuitting ? confirm.quitBody : confirm.adjournBody) + warning : confirm.leaveBody}
      action={isQuitting ? menu.quit : canKeep ? keep : table.leave}
      alternative={canKeep && !isQuitting ? ending : undefined}
      onConfirm={() => asked.proceed(canKeep ? 'kept' : 'ended')}
      onClose={() => setAsked(null)}
    />
  );
  return [guard, question];
}
