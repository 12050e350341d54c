// What a line of play wins and loses.
import { gameOfMoves } from '../../rules/game';
import { roleOf, sideOf, type Role } from '../../rules/pieces';
import type { Move, Position } from '../../rules/position';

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

function worthOf(captures: readonly Capture[]): number {
  return captures.reduce((sum, { role }) => sum + WORTH[role], 0);
}

export function spoilsOf(start: Position, line: readonly Move[]): Spoils {
  const { plies } = gameOfMoves(start, line);
  const [won, lost]: [Capture[], Capture[]] = [[], []];
  for (const [ply, { captured }] of plies.entries()) {
    if (captured === undefined && ply >= TELLING_PLIES) break;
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
