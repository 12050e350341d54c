import './board.css';
import type { ReactNode } from 'react';
import type { Role } from '../../shared/rules/pieces';
import type { Side } from '../../shared/rules/sides';
import { glyphOf } from './glyphs';

/** A piece away from the board, sized by the text around it. With no role it is a question mark. */
export function Disc({
  side,
  role,
  label,
}: {
  readonly side: Side;
  readonly role?: Role;
  readonly label?: string;
}): ReactNode {
  return (
    <svg className={`disc ${side}`} viewBox="-50 -50 100 100" role="img" aria-label={label} aria-hidden={!label}>
      <circle r="48" />
      <text y="21">{role ? glyphOf(side, role) : '?'}</text>
    </svg>
  );
}
