import { ROLES, type Role } from '../../shared/rules/pieces';
import type { Side } from '../../shared/rules/sides';

// In the order of `ROLES`.
const GLYPHS = { red: '帥仕相馬車炮兵', black: '將士象馬車砲卒' };

export function glyphOf(side: Side, role: Role): string {
  return GLYPHS[side].charAt(ROLES.indexOf(role));
}
