import type { StartFault } from '../rooms/game/terms';
import { pointName } from '../rules/points';
import type { Strings } from './strings';

export function describeFenFault({ fen, piece }: Strings, fault: StartFault): string {
  if ('role' in fault) return fen[fault.code](piece(fault.side, fault.role), pointName(fault.point));
  if ('text' in fault) return fen[fault.code](fault.text);
  switch (fault.code) {
    case 'no-general':
      return fen[fault.code](piece(fault.side, 'general'));
    case 'generals-facing':
    case 'already-over':
      return fen[fault.code];
    case 'rank-count':
      return fen[fault.code](fault.count);
    case 'rank-width':
      return fen[fault.code](fault.rank, fault.width);
  }
}
