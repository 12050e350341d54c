// The family of an opening, which is as much as its first few moves can tell.
import { makeIccs } from '../notation/iccs';
import { makeFen, START_FEN } from '../rules/fen';
import type { Game } from '../rules/game';

/** Black's first five moves settle which defence it is. */
const TELLING_PLIES = 10;

/** Red's first move, from the right wing, and the moves that Black has all to have made. The first to fit is the one. */
const FAMILIES = [
  ['same-cannons', 'h2e2', 'h7e7'],
  ['opposite-cannons', 'h2e2', 'b7e7'],
  ['sandwiched-horses', 'h2e2', 'b9c7', 'h9g7', 'h7f7'],
  ['sandwiched-horses', 'h2e2', 'b9c7', 'h9g7', 'b7d7'],
  ['screen-horses', 'h2e2', 'b9c7', 'h9g7'],
  ['central-cannon', 'h2e2'],
  ['cross-palace-cannon', 'h2d2'],
  ['palace-corner-cannon', 'h2f2'],
  ['elephant', 'g0e2'],
  ['horse', 'h0g2'],
  ['pawn', 'g3g4'],
] as const;

export type OpeningFamily = (typeof FAMILIES)[number][0];

const FILES = 'abcdefghi';

function mirrored(iccs: string): string {
  return iccs.replace(/[a-i]/g, (file) => FILES.charAt(FILES.length - 1 - FILES.indexOf(file)));
}

export function familyOf({ start, plies }: Game): OpeningFamily | undefined {
  if (makeFen(start) !== START_FEN) return undefined;
  const played = plies.slice(0, TELLING_PLIES).map(makeIccs);
  const wings = [played, played.map(mirrored)];
  return FAMILIES.find(([, first, ...replies]) =>
    wings.some((moves) => moves[0] === first && replies.every((reply) => moves.includes(reply))),
  )?.[0];
}
