import { useState, type ReactNode } from 'react';
import type { ListenFailure } from '../../shared/owner/api';
import type { Result } from '../../shared/result';
import { afterLeaving } from '../services/leaving';
import { ListenNotice } from './ListenNotice';

export type OpenDoors = (anyPort: boolean) => Promise<Result<null, ListenFailure>>;

interface Opening {
  readonly start: () => void;
  readonly isOpening: boolean;
  /** Why the doors stayed shut, if they did, and the way round it. */
  readonly notice: ReactNode;
}

/** Hosts, after asking about whatever that would end. */
export function useOpening(open: OpenDoors | undefined): Opening {
  const [state, setState] = useState<ListenFailure | 'opening' | null>(null);

  function start(anyPort: boolean): void {
    if (!open) return;
    afterLeaving(() => {
      setState('opening');
      void open(anyPort).then((result) => setState(result.ok ? null : result.error));
    });
  }

  return {
    start: () => start(false),
    isOpening: state === 'opening',
    notice: <ListenNotice failure={state === 'opening' ? null : state} onOtherPort={() => start(true)} />,
  };
}
