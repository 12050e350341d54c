// How one game at a table begins and ends, and how the next one follows.
import { err, ok } from '../../result';
import { newGame } from '../../rules/game';
import { oddsOf } from '../../rules/odds';
import { bySide, type Side } from '../../rules/sides';
import { releaseChat } from './chat';
import { newClock } from './clock';
import { lapsed } from './progress';
import { isDraw, isUnderWay, phaseOf, stampOf, type Outcome } from './state';
import { andThen, publish, silently, type Step, type Verdict } from './step';
import { isClassic, playersAt, sidesOf, withSeats, withSidesSwapped, type Table, type Token } from './table';
import { arePlayable, PLAIN_TERMS, startOf, type Terms } from './terms';

/** Sets the board and the clock for a game on these terms. */
export function clearBoard(table: Table, terms: Terms): Table {
  const start = startOf(terms);
  if (!start.ok) throw new Error('Terms are checked before a table is opened on them');
  const control = terms.timeControl;
  const revision = table.revision + 1;
  const gameNumber = table.gameNumber + 1;
  return {
    ...table,
    terms,
    revision,
    firstRevision: revision,
    gameNumber,
    gameId: `${table.charter.key}-${gameNumber}`,
    game: newGame(start.value),
    clock:
      control &&
      newClock(
        control.kind,
        bySide((side) => control.byChair[table.seats[side]?.chair === 2 ? 1 : 0]),
      ),
    pause: null,
    outcome: null,
    offer: null,
    unaccepted: [],
    standIns: [],
    standInPlies: [],
    stoppedBy: undefined,
  };
}

export function beginGame(table: Table): Step {
  const told = playersAt(table).map(({ token }) => ({
    to: token,
    packet: { kind: 'start', side: sidesOf(table, token)[0] ?? null, stamp: stampOf(table) } as const,
  }));
  const terms = playersAt(table).some(isClassic) ? PLAIN_TERMS : table.charter.chosenTerms;
  return andThen({ table: { ...clearBoard(table, terms), departure: null }, told }, publish);
}

/** Colours swap, except at odds, where the stronger player keeps Red. */
export function nextGame(table: Table): Step {
  return beginGame(oddsOf(table.terms) ? table : withSidesSwapped(table));
}

export function endGame(table: Table, outcome: Outcome): Step {
  const earned = (side: Side): number => (isDraw(outcome) ? 0.5 : Number(side === outcome.winner));
  const scored = withSeats(table, (seat, side) => ({ ...seat, score: seat.score + earned(side) }));
  const ended = { ...scored, outcome, pause: null, offer: lapsed(table), revision: table.revision + 1 };
  return { ...andThen(publish(ended), releaseChat), ended };
}

/** Ends a game between two players who both stay. */
export function concludeGame(table: Table, outcome: Outcome): Step {
  const manners = playersAt(table).map(({ manner }) => manner);
  const goesOn = table.charter.unattended && manners.includes('classic') && !manners.includes('original');
  return andThen(endGame(table, outcome), (ended) => (goesOn ? nextGame(ended) : silently(ended)));
}

/** A classic peer starts a game without asking, and says which side its opponent plays. */
export function imposeStart(table: Table, side: Side, opponentSide: Side | null): Verdict {
  if (!isClassic(table.seats[side]) || !opponentSide) return err('not-allowed');
  const swaps = opponentSide === side;
  const isUntouched = phaseOf(table) === 'playing' && table.revision === table.firstRevision;
  if (phaseOf(table) !== 'over' && !(isUntouched && swaps)) return err('not-now');
  return ok(beginGame(swaps ? withSidesSwapped(table) : table));
}

/** Two at one screen may change their terms until the first move, and keep their sides and their score. */
export function changeTerms(table: Table, token: Token, terms: Terms): Verdict {
  if (sidesOf(table, token).length < 2 || terms.event || !arePlayable(terms)) return err('not-allowed');
  if (phaseOf(table) !== 'playing' || isUnderWay(table)) return err('not-now');
  return ok(beginGame({ ...table, charter: { ...table.charter, chosenTerms: terms } }));
}
