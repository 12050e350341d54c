import type { Merit } from '../../shared/engine/review/merits';
import type { Cause } from '../../shared/engine/review/reasons';
import type { StudyStrings } from '../../shared/i18n/study/en';
import { writeMove, type Notation } from '../../shared/notation/write';
import { isLegal, play, type Move, type Position } from '../../shared/rules/position';
import type { Side } from '../../shared/rules/sides';

/** What follows a move's name, as in "loses a horse". */
export function describeCause({ why }: StudyStrings, cause: Cause, mover: Side): string {
  if ('moves' in cause) return why[cause.kind](cause.moves);
  return 'role' in cause ? why[cause.kind](mover, cause.role, cause.price) : why[cause.kind];
}

export function describeMerit({ merit: text }: StudyStrings, merit: Merit, mover: Side): string {
  if (merit.kind === 'ends') return text.ends;
  return merit.kind === 'mates'
    ? text.mates(merit.moves)
    : merit.kind === 'wins'
      ? text.wins(mover, merit.role)
      : text.keeps(merit.percent);
}

/** As far as they are legal, since they come from a comment that anyone may have edited. */
export function writeReplies(notation: Notation, before: Position, move: Move, replies: readonly Move[]): string {
  const written: string[] = [];
  let position = play(before, move);
  for (const reply of replies) {
    if (!isLegal(position, reply)) break;
    written.push(writeMove(notation, position, reply));
    position = play(position, reply);
  }
  return written.join(' ');
}
