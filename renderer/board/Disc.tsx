import './board.css';
import type { ReactNode } from 'react';
import type { PieceSet } from '../../shared/owner/settings';
import type { Role } from '../../shared/rules/pieces';
import type { Side } from '../../shared/rules/sides';
import { useSetting } from '../ui/settings';
import { Emblem } from './Emblem';
import { Wood } from './Wood';

interface DiscProps {
  readonly side: Side;
  /** With none it is a question mark. */
  readonly role?: Role;
  readonly label?: string;
  /** In place of the user's own. */
  readonly set?: PieceSet;
}

/** A piece away from the board, sized by the text around it. */
export function Disc({ side, role, label, set: wanted }: DiscProps): ReactNode {
  const usual = useSetting('pieces');
  const set = wanted ?? usual;
  return (
    <svg className={`disc ${side} ${set}`} viewBox="-48 -46 96 96" role="img" aria-label={label} aria-hidden={!label}>
      <Wood side={side} />
      {role ? (
        <Emblem set={set} side={side} role={role} />
      ) : (
        <text className="emblem" y="18.5">
          ?
        </text>
      )}
    </svg>
  );
}
