// What one written move may mean. The same letters differ between notations, so a whole game is read in one dialect.
import { algebraicMoves, algebraicReadings, caseBlindReadings, type Algebraic } from '../notation/algebraic';
import { chineseClues } from '../notation/chinese';
import { movesFitting, type Clues } from '../notation/description';
import { vietnameseClues } from '../notation/vietnamese';
import { vietnameseWordClues } from '../notation/vietnamese-words';
import { wxfClues } from '../notation/wxf';
import type { Move, Position } from '../rules/position';

export interface Spelling {
  readonly text: string;
  /** As Chinese, WXF or words. */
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

const PLACE_SIGNS: Readonly<Record<string, string>> = { f: '+', m: '=', r: '-', b: '-' };

/** Some write front, middle and rear as letters, and leave out the sign of a sideways move. */
function inUsualWxf(text: string): string {
  return text
    .replace(/^(?:[krcpKRCP][1-9]|[-+][rcpRCP]|[fmrb][RCP])(?=[1-9]$)/, '$&=')
    .replace(
      /^([fmrb])([aebhnrcp])(?=[-+=.])/i,
      (_, place: string, piece: string) => piece + PLACE_SIGNS[place.toLowerCase()],
    )
    .replace(
      /^([aebhnrcp])([fmr])(?=[-+=.])/i,
      (_, piece: string, place: string) => piece + PLACE_SIGNS[place.toLowerCase()],
    );
}

export function spell(text: string): Spelling {
  const inWords = vietnameseWordClues(text);
  return {
    text,
    clues: chineseClues(text) ?? wxfClues(text) ?? wxfClues(inUsualWxf(text)) ?? inWords,
    vietnamese: vietnameseClues(text.replace(/^(?:tg|[xpbc])[1-9](?=[1-9]$)/i, '$&-')) ?? inWords,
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
