// How one game at a table begins and ends, and how the next one follows.
import { err, ok, type Result } from '../result';
import type { Refusal } from '../protocol/packets';
import { newGame } from '../rules/game';
import { opposite, type Side } from '../rules/sides';
import { phaseOf, stampOf, type Outcome } from './state';
import { andThen, publish, silently, type Step } from './step';
import { isClassic, playersAt, sidesOf, withSeats, withSidesSwapped, type Table } from './table';

export type Verdict = Result<Step, Refusal>;

export function clearBoard(table: Table): Table {
  const revision = table.revision + 1;
  const gameNumber = table.gameNumber + 1;
  return {
    ...table,
    revision,
    firstRevision: revision,
    gameNumber,
    gameId: `${table.key}-${gameNumber}`,
    game: newGame(table.terms.start),
    outcome: null,
    rematchAskedBy: null,
  };
}

export function beginGame(table: Table): Step {
  const told = playersAt(table).map(({ token }) => ({
    to: token,
    packet: { kind: 'start', side: sidesOf(table, token)[0] ?? null, stamp: stampOf(table) } as const,
  }));
  return andThen({ table: { ...clearBoard(table), departure: null }, told }, publish);
}

export function endGame(table: Table, outcome: Outcome): Step {
  const scored = withSeats(table, (seat, side) =>
    side === outcome.winner ? { ...seat, score: seat.score + 1 } : seat,
  );
  const ended = { ...scored, outcome, revision: table.revision + 1 };
  return { ...publish(ended), ended };
}

/** Ends a game between two players who both stay. */
export function concludeGame(table: Table, outcome: Outcome): Step {
  const manners = playersAt(table).map(({ manner }) => manner);
  const goesOn = table.terms.unattended && manners.includes('classic') && !manners.includes('original');
  return andThen(endGame(table, outcome), (ended) => (goesOn ? beginGame(withSidesSwapped(ended)) : silently(ended)));
}

export function askRematch(table: Table, side: Side): Verdict {
  if (phaseOf(table) !== 'over') return err('not-now');
  const [asker, other] = [table.seats[side], table.seats[opposite(side)]];
  const agreed =
    table.rematchAskedBy === opposite(side) || other?.token === asker?.token || other?.manner === 'classic';
  return ok(agreed ? beginGame(withSidesSwapped(table)) : publish({ ...table, rematchAskedBy: side }));
}

/** A classic peer starts a game without asking, and says which side its opponent plays. */
export function imposeStart(table: Table, side: Side, opponentSide: Side | null): Verdict {
  if (!isClassic(table.seats[side]) || !opponentSide) return err('not-allowed');
  const swaps = opponentSide === side;
  const isUntouched = phaseOf(table) === 'playing' && table.revision === table.firstRevision;
  if (phaseOf(table) !== 'over' && !(isUntouched && swaps)) return err('not-now');
  return ok(beginGame(swaps ? withSidesSwapped(table) : table));
}
