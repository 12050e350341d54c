import { useState, type ReactNode } from 'react';
import type { Connection } from '../../shared/guest/visit';
import { useStrings } from '../settings/store';
import { Confirm } from '../ui/Confirm';
import { hasLiveGame } from './store';

type Guard = (proceed: () => void, how?: 'leave' | 'quit') => void;

/** Gives a guard for anything that would walk out on a live game, and the question that it puts. */
export function useLeaving(connection: Connection | undefined): [Guard, ReactNode] {
  const { confirm, table, menu } = useStrings();
  const [asked, setAsked] = useState<{ readonly proceed: () => void; readonly how: 'leave' | 'quit' } | null>(null);

  const guard: Guard = (proceed, how = 'leave') => {
    if (connection && connection.state !== 'ended' && hasLiveGame()) setAsked({ proceed, how });
    else proceed();
  };
  const question = asked && (
    <Confirm
      title={asked.how === 'quit' ? confirm.quitTitle : confirm.leaveTitle}
      body={confirm.leaveBody}
      action={asked.how === 'quit' ? menu.quit : table.leave}
      onConfirm={asked.proceed}
      onClose={() => setAsked(null)}
    />
  );
  return [guard, question];
}
