import { useState, type ReactNode } from 'react';
import type { Connection } from '../../shared/guest/visit';
import { hasLiveGame } from '../services/visit';
import { LeavingQuestion, type Leaving } from './LeavingQuestion';

export type Guard = (proceed: Leaving['proceed'], how?: Leaving['how']) => void;

/** Gives a guard for anything that would walk out on a live game, and the question that it puts. */
export function useLeaving(connection: Connection | undefined, keeping: Leaving['keeping']): [Guard, ReactNode] {
  const [asked, setAsked] = useState<Pick<Leaving, 'proceed' | 'how'> | null>(null);
  const guard: Guard = (proceed, how = 'leave') => {
    if (connection && connection.state !== 'ended' && hasLiveGame()) setAsked({ proceed, how });
    else proceed('kept');
  };
  if (asked && (!connection || connection.state === 'ended')) setAsked(null);
  const isConnected = connection?.state === 'connected';
  return [
    guard,
    asked && <LeavingQuestion {...asked} keeping={keeping} isConnected={isConnected} onClose={() => setAsked(null)} />,
  ];
}
