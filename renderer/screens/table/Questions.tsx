import type { ReactNode } from 'react';
import { elapse } from '../../../shared/rooms/game/progress';
import { isWatching, leavingResigns, type TableView } from '../../../shared/rooms/game/state';
import { nearSide, opponentName, sharesScreen } from '../../parts/table-words';
import { sendMessage, sendPacket } from '../../services/visit';
import { Confirm } from '../../ui/Confirm';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { offer } from './actions';

export type Question = 'resign' | 'draw' | 'dismiss';

interface QuestionsProps {
  readonly asking: Question;
  readonly table: TableView;
  readonly onClose: () => void;
}

/** The steps at a table that cannot be taken back. A question goes by itself once it no longer applies. */
export function Questions({ asking, table, onClose }: QuestionsProps): ReactNode {
  const strings = useStrings();
  const { confirm, table: text } = strings;
  const side = sharesScreen(table) ? table.game.position.turn : nearSide(table);
  const removingResigns =
    !isWatching(table) && table.policy.dismissal === 'resigns' && leavingResigns(elapse(table, pageTime.now()), side);
  const questions = {
    resign: {
      title: confirm.resignTitle(strings.side[side]),
      body: confirm.resignBody,
      action: text.resign,
      onConfirm: (): void => sendPacket({ kind: 'resign', side }),
    },
    draw: {
      title: confirm.drawTitle,
      body: confirm.drawBody,
      action: strings.offer.accept,
      onConfirm: (): void => offer('draw'),
    },
    dismiss: {
      title: confirm.removeTitle(opponentName(strings, table)),
      body: removingResigns ? confirm.removingResigns : confirm.removeBody,
      action: text.remove,
      onConfirm: (): void => sendMessage({ kind: 'dismiss' }),
    },
  };
  const applies = table.allowed.includes(asking);
  return applies && <Confirm {...questions[asking]} refusal={confirm.keepPlaying} onClose={onClose} />;
}
