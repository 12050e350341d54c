import { EMPTY } from './board';
import { positionsOf, type Game } from './game';
import { checkers } from './illegal';
import { generalOf, PIECES, piecesOf, roleOf, sideOf } from './pieces';
import { isInCheck, type Position } from './position';
import { bySide, SIDES, type Side } from './sides';
import { chases, type Guarding, type Threat } from './threats';

/** Under `casual` rules only perpetual check is forbidden. */
export const REPETITION_RULES = ['wxf', 'casual'] as const;
export type RepetitionRule = (typeof REPETITION_RULES)[number];

/** A forbidden way to repeat. */
export interface Offence {
  readonly side: Side;
  readonly kind: 'perpetual-check' | 'perpetual-chase';
  /** Who checks or chases whom, the latest first. */
  readonly threats: readonly Threat[];
}

/** Like pieces are interchangeable when positions are compared. */
const KIND = PIECES.map((piece) => piecesOf(sideOf(piece), roleOf(piece))[0]!);

function kindOf(piece: number): number {
  return piece === EMPTY ? EMPTY : KIND[piece]!;
}

/** The plies after which the present position has stood before, the latest first. */
export function earlierOccurrences({ plies, position }: Game): number[] {
  const found: number[] = [];
  const board = position.board.slice();
  const differs = (point: number): number => Number(kindOf(board[point]!) !== kindOf(position.board[point]!));
  let differences = 0;
  // Moves are unmade one by one. Nothing before a capture can come again.
  for (let ply = plies.length - 1; ply >= 0 && plies[ply]!.captured === undefined; ply--) {
    const { from, to, piece } = plies[ply]!;
    differences -= differs(from) + differs(to);
    board[from] = piece;
    board[to] = EMPTY;
    differences += differs(from) + differs(to);
    if (differences === 0 && (plies.length - ply) % 2 === 0) found.push(ply);
  }
  return found;
}

type Turn = readonly [before: Position, after: Position];

function distinct(threats: readonly Threat[]): Threat[] {
  return [...new Map(threats.map((threat) => [`${threat.attacker} ${threat.victim}`, threat])).values()];
}

function perpetualCheck(side: Side, turns: readonly Turn[]): Offence | undefined {
  if (!turns.every(([, after]) => isInCheck(after))) return undefined;
  const threats = turns.flatMap(([, { board, turn }]) =>
    checkers(board, turn).map((point) => ({ attacker: board[point]!, victim: generalOf(turn) })),
  );
  return { side, kind: 'perpetual-check', threats: distinct(threats) };
}

function perpetualChase(side: Side, turns: readonly Turn[], guarding: Guarding): Offence | undefined {
  if (turns.some(([, after]) => isInCheck(after))) return undefined;
  const byTurn = turns.map(([before, after]) => chases(before, after, guarding));
  const threats = byTurn
    .flat()
    .filter(({ victim }) => byTurn.every((made) => made.some((each) => each.victim === victim)));
  return threats.length > 0 ? { side, kind: 'perpetual-chase', threats: distinct(threats) } : undefined;
}

/** Grades each side over its moves since `firstPly`, and gives the worse offence; none when they are equal. */
export function judgeRepetition(game: Game, firstPly: number, rule: RepetitionRule): Offence | undefined {
  const span = positionsOf(game).slice(firstPly);
  const all = span.slice(1).map((after, index): Turn => [span[index]!, after]);
  const turns = bySide((side) => all.filter(([before]) => before.turn === side).reverse());
  const offenders = (judge: (side: Side) => Offence | undefined): Offence[] =>
    SIDES.flatMap((side) => judge(side) ?? []);

  let found = offenders((side) => perpetualCheck(side, turns[side]));
  if (found.length === 0 && rule === 'wxf') {
    found = offenders((side) => perpetualChase(side, turns[side], 'usual'));
    if (found.length === 2) found = offenders((side) => perpetualChase(side, turns[side], 'strict'));
  }
  return found.length === 1 ? found[0] : undefined;
}
