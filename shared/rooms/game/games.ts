// How one game at a table begins and ends, and how the next one follows.
import { err, ok } from '../../result';
import { newGame } from '../../rules/game';
import { oddsOf } from '../../rules/odds';
import { bySide, type Side } from '../../rules/sides';
import { releaseChat } from './chat';
import { newClock } from './clock';
import { friendlyPolicy } from './policy';
import { lapsed } from './progress';
import { isDraw, phaseOf, type Outcome } from './state';
import { andThen, emit, publish, silently, type Step, type Verdict } from './step';
import { playersAt, withSeats, withSidesSwapped, type Table, type TermsAndPolicy } from './table';
import { arePlayable, startOf, type Terms } from './terms';

/** Sets the board and the clock for a game on these terms. */
export function clearBoard(table: Table, { terms, policy }: TermsAndPolicy): Table {
  const start = startOf(terms);
  if (!start.ok) throw new Error('Terms are checked before a table is opened on them');
  const control = terms.timeControl;
  const revision = table.revision + 1;
  const gameNumber = table.gameNumber + 1;
  return {
    ...table,
    terms,
    policy: { ...policy, chat: table.policy.chat },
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
  const game = playersAt(table).find(({ needs }) => needs)?.needs?.game ?? table.charter.chosen;
  return andThen(emit({ kind: 'began', table }, { ...clearBoard(table, game), departure: null }), publish);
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
  const players = playersAt(table);
  const goesOn =
    table.charter.unattended &&
    players.some(({ needs }) => needs?.swapsSides) &&
    !players.some(({ needs }) => needs?.side);
  return andThen(endGame(table, outcome), (ended) => (goesOn ? nextGame(ended) : silently(ended)));
}

/** A player who starts a game without asking says which side its opponent plays. */
export function imposeStart(table: Table, side: Side, opponentSide: Side | null): Verdict {
  if (!table.seats[side]?.needs?.startsGames || !opponentSide) return err('not-allowed');
  const swaps = opponentSide === side;
  const isUntouched = phaseOf(table) === 'playing' && table.revision === table.firstRevision;
  if (phaseOf(table) !== 'over' && !(isUntouched && swaps)) return err('not-now');
  return ok(beginGame(swaps ? withSidesSwapped(table) : table));
}

/** Two at one screen may change their terms until the first move, and keep their sides and their score. */
export function changeTerms(table: Table, terms: Terms): Verdict {
  if (!arePlayable(terms)) return err('not-allowed');
  return ok(beginGame({ ...table, charter: { ...table.charter, chosen: { terms, policy: friendlyPolicy(terms) } } }));
}
