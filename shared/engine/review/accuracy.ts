import type { Annotation } from '../../records/annotation';
import type { Position } from '../../rules/position';
import { bySide, opposite, type Side } from '../../rules/sides';
import { chancesLost, handicapOf, LEAST_LOSS } from './chances';

/** A move's mark halves with each tenth of the chances that it loses. */
const HALVING_LOSS = 0.1;

export function moverAt({ turn }: Position, ply: number): Side {
  return ply % 2 === 0 ? turn : opposite(turn);
}

/** Each side's mean mark, as a percentage. `notes` are of the start and of each move. */
export function accuracyOf(start: Position, notes: readonly Annotation[]): Record<Side, number | undefined> {
  const handicap = handicapOf(start, notes[0]?.score);
  return bySide((side) => {
    const marks = notes.slice(1).flatMap(({ score, judgement }, ply) => {
      const before = notes[ply]!.score;
      if (moverAt(start, ply) !== side || !before || !score) return [];
      if (judgement === 'book') return 1;
      // A fault counts even where the game was decided, and one that was not borne out counts for less than any fault.
      const lost = chancesLost(before, score, side, handicap);
      return (
        0.5 **
        ((judgement ? Math.max(lost, LEAST_LOSS[judgement]) : Math.min(lost, LEAST_LOSS.inaccuracy)) / HALVING_LOSS)
      );
    });
    return marks.length > 0 ? Math.round((100 * marks.reduce((sum, mark) => sum + mark)) / marks.length) : undefined;
  });
}
