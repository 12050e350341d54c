import type { ReactNode } from 'react';
import type { StudySubject } from '../../../shared/rooms/study/room';
import { useOpening } from '../../parts/use-opening';
import { useService } from '../../services/services';
import { shareStudy } from '../../services/shared-study';
import { useTableStore } from '../../services/visit';

interface Sharing {
  readonly share: (() => void) | undefined;
  /** Why the doors could not be opened for it. */
  readonly notice: ReactNode;
}

/** Shares a board with the hall that this device hosts, or else hosts one for it. */
export function useSharing(subject: StudySubject): Sharing {
  const owner = useService('owner');
  const mayShare = useTableStore(({ view }) => view.openings.allowed.includes('share'));
  const { start, notice } = useOpening(
    owner &&
      (async (anyPort) => {
        const opened = await owner.api.hostBoard(anyPort);
        if (opened.ok) shareStudy(subject);
        return opened;
      }),
  );
  const canHost = owner !== undefined && !owner.state.session?.entrances.length;
  return { share: mayShare ? () => shareStudy(subject) : canHost ? start : undefined, notice };
}
