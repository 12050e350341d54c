// What a line of play wins and loses.
import { piecesOn } from '../../rules/board';
import { gameOfMoves } from '../../rules/game';
import { roleOf, sideOf, type Role } from '../../rules/pieces';
import type { Move, Position } from '../../rules/position';
import { SIDES } from '../../rules/sides';

export const WORTH: Readonly<Record<Role, number>> = {
  general: 0,
  chariot: 9,
  cannon: 4,
  horse: 4,
  advisor: 2,
  elephant: 2,
  pawn: 1,
};

export interface Capture {
  readonly role: Role;
  /** Counted along the line, from 0. */
  readonly ply: number;
}

/** For the side that moves first. Even exchanges are left out, and the dearest piece comes first. */
export interface Spoils {
  readonly won: readonly Capture[];
  readonly lost: readonly Capture[];
  readonly balance: number;
}

/** Further on, what happens has too little to do with the first move. An exchange under way is still seen out. */
const TELLING_PLIES = 8;
const HOME_GUARD: readonly Role[] = ['general', 'advisor', 'elephant'];

export function worthOf(captures: readonly Capture[]): number {
  return captures.reduce((sum, { role }) => sum + WORTH[role], 0);
}

export function spoilsOf(start: Position, line: readonly Move[], reach = TELLING_PLIES): Spoils {
  const { plies } = gameOfMoves(start, line);
  const [won, lost]: [Capture[], Capture[]] = [[], []];
  for (const [ply, { captured }] of plies.entries()) {
    if (captured === undefined && ply >= reach) break;
    if (captured === undefined) continue;
    const role = roleOf(captured);
    const [gains, answers] = sideOf(captured) === start.turn ? [lost, won] : [won, lost];
    const answered = answers.map((each) => WORTH[each.role]).lastIndexOf(WORTH[role]);
    if (answered < 0) gains.push({ role, ply });
    else answers.splice(answered, 1);
  }
  for (const captures of [won, lost]) captures.sort((one, other) => WORTH[other.role] - WORTH[one.role]);
  return { won, lost, balance: worthOf(won) - worthOf(lost) };
}

/** Those of one line that have no equal in another. Of two alike, it is the later that has. */
export function beyond(captures: readonly Capture[], others: readonly Capture[]): Capture[] {
  const left = [...captures];
  for (const { role } of others) {
    const equal = left.map((each) => WORTH[each.role]).lastIndexOf(WORTH[role]);
    if (equal >= 0) left.splice(equal, 1);
  }
  return left;
}

/** Whether a side has so few pieces to attack with that an engine makes little of a lead. */
export function isSparse({ board }: Position): boolean {
  const attackers = piecesOn(board).filter(({ piece }) => !HOME_GUARD.includes(roleOf(piece)));
  return SIDES.some((side) => attackers.filter(({ piece }) => sideOf(piece) === side).length <= 2);
}
