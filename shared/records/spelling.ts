// What one written move may mean. The same letters differ between notations, so a whole game is read in one dialect.
import { algebraicMoves, algebraicReadings, caseBlindReadings, type Algebraic } from '../notation/algebraic';
import { chineseClues } from '../notation/chinese';
import { movesFitting, type Clues } from '../notation/description';
import { vietnameseClues } from '../notation/vietnamese';
import { wxfClues } from '../notation/wxf';
import type { Move, Position } from '../rules/position';

export interface Spelling {
  readonly text: string;
  /** As Chinese or WXF. */
  readonly clues: Clues | undefined;
  readonly vietnamese: Clues | undefined;
  readonly algebraic: readonly Algebraic[];
  readonly caseBlind: readonly Algebraic[];
}

export interface Dialect {
  readonly isVietnamese?: boolean;
  readonly isCaseBlind?: boolean;
  readonly firstRank: number;
}

/** In the order to try them. */
export const DIALECTS: readonly Dialect[] = [
  { firstRank: 0 },
  { firstRank: 1 },
  { firstRank: 0, isVietnamese: true },
  { firstRank: 0, isCaseBlind: true },
  { firstRank: 1, isCaseBlind: true },
];

export function spell(text: string): Spelling {
  return {
    text,
    clues: chineseClues(text) ?? wxfClues(text),
    vietnamese: vietnameseClues(text),
    algebraic: algebraicReadings(text),
    caseBlind: /[a-z]/.test(text) && /[A-Z]/.test(text) ? algebraicReadings(text) : caseBlindReadings(text),
  };
}

export function isMoveShaped({ clues, vietnamese, algebraic, caseBlind }: Spelling): boolean {
  return clues !== undefined || vietnamese !== undefined || algebraic.length + caseBlind.length > 0;
}

/** The legal moves that a spelling may mean. */
export function meanings(
  position: Position,
  spelling: Spelling,
  { isVietnamese, isCaseBlind, firstRank }: Dialect,
): Move[] {
  const clues = isVietnamese ? spelling.vietnamese : spelling.clues;
  if (clues) return movesFitting(position, clues);
  if (isVietnamese) return [];
  const moves: Move[] = [];
  for (const reading of isCaseBlind ? spelling.caseBlind : spelling.algebraic) {
    for (const move of algebraicMoves(position, reading, firstRank)) {
      if (!moves.some(({ from, to }) => from === move.from && to === move.to)) moves.push(move);
    }
    if (moves.length > 0 && !isCaseBlind) break;
  }
  return moves;
}
