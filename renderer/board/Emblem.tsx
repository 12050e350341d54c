import type { ReactNode } from 'react';
import type { PieceSet } from '../../shared/owner/settings';
import { ROLES, type Role } from '../../shared/rules/pieces';
import type { Side } from '../../shared/rules/sides';
import { PICTURES } from './pictures';

// In the order of `ROLES`.
const GLYPHS = {
  traditional: { red: '帥仕相馬車炮兵', black: '將士象馬車砲卒' },
  simplified: { red: '帅仕相马车炮兵', black: '将士象马车炮卒' },
};

interface EmblemProps {
  readonly set: PieceSet;
  readonly side: Side;
  readonly role: Role;
}

/** What is written or drawn on a piece. */
export function Emblem({ set, side, role }: EmblemProps): ReactNode {
  if (set === 'pictures') return <path className="emblem" d={PICTURES[role]} />;
  return (
    <text className="emblem" y="18.5">
      {GLYPHS[set][side].charAt(ROLES.indexOf(role))}
    </text>
  );
}
