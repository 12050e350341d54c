// What counts as a threat under the World Xiangqi Rules, which is what a chase is made of.
import { pieceAt } from './board';
import { pointsBetween } from './geometry';
import { roleOf, sideOf, type Piece, type Role } from './pieces';
import { isAcrossRiver } from './points';
import { isLegal, legalMoves, play, type Move, type Position } from './position';
import { opposite, type Side } from './sides';

export interface Threat {
  readonly attacker: Piece;
  readonly victim: Piece;
}

/**
 * `strict` disregards a cannon that could recapture only because the attacker has stepped out of its way. It is used
 * to tell apart two sides that both seem to chase.
 */
export type Guarding = 'usual' | 'strict';

/** For each attacker, the victims that it would take even if they are guarded. */
const WORTH_MORE: Partial<Record<Role, readonly Role[]>> = {
  horse: ['chariot'],
  cannon: ['chariot'],
  advisor: ['chariot', 'horse', 'cannon'],
  elephant: ['chariot', 'horse', 'cannon'],
};

function isGuarded(position: Position, capture: Move, guarding: Guarding): boolean {
  const after = play(position, capture);
  return legalMoves(after).some(({ from, to }) => {
    if (to !== capture.to) return false;
    const isUncoveredCannon =
      roleOf(after.board[from]!) === 'cannon' && pointsBetween(from, to)?.includes(capture.from);
    return guarding === 'usual' || !isUncoveredCannon;
  });
}

function isThreat(position: Position, capture: Move, { attacker, victim }: Threat, guarding: Guarding): boolean {
  const [by, of] = [roleOf(attacker), roleOf(victim)];
  if (by === 'general' || by === 'pawn' || of === 'general') return false;
  if (of === 'pawn' && !isAcrossRiver(sideOf(victim), capture.to)) return false;

  const reply = { from: capture.to, to: capture.from };
  const offersExchange = by === of && isLegal({ ...position, turn: opposite(position.turn) }, reply);
  if (offersExchange) return false;

  return WORTH_MORE[by]?.includes(of) || !isGuarded(position, capture, guarding);
}

/** The threats that `side` has in a position, whoever is to move. */
function threatsBy(side: Side, standing: Position, guarding: Guarding): Threat[] {
  const position = { ...standing, turn: side };
  return legalMoves(position).flatMap((capture) => {
    const victim = pieceAt(position.board, capture.to);
    if (victim === undefined) return [];
    const threat = { attacker: position.board[capture.from]!, victim };
    return isThreat(position, capture, threat, guarding) ? [threat] : [];
  });
}

/** The threats that a move has made, whichever piece makes them: those in `after` that were not in `before`. */
export function chases(before: Position, after: Position, guarding: Guarding): Threat[] {
  const standing = threatsBy(before.turn, before, guarding);
  return threatsBy(before.turn, after, guarding).filter(
    (threat) => !standing.some(({ attacker, victim }) => attacker === threat.attacker && victim === threat.victim),
  );
}
