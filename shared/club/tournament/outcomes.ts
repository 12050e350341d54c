// How each board's game ended, by the ledger.
import { resultOf, UNFINISHED, type Outcome } from '../../rooms/game/state';
import { gameKey, type Ledger } from './ledger';
import type { BoardResult } from './tournament';

const GIVEN: Readonly<Record<BoardResult, Outcome>> = {
  '1-0': { winner: 'red', reason: 'organiser' },
  '0-1': { winner: 'black', reason: 'organiser' },
  '1/2-1/2': { winner: null, reason: 'organiser' },
  '0-0': UNFINISHED,
};

export function boardResultOf(outcome: Outcome): BoardResult {
  const result = resultOf(outcome);
  return result === '*' ? '0-0' : result;
}

/** Whether it was the organiser's doing, and not the players'. */
export function isGiven({ reason }: Outcome): boolean {
  return reason === 'organiser' || reason === 'unfinished';
}

/** A result has the reason that its game ended for only while it is the one that the game ended with. */
export function outcomeAt({ tournament, games }: Ledger, round: number, board: number): Outcome | null {
  const result = tournament.rounds[round - 1]?.[board - 1]?.result;
  const played = games.get(gameKey(round, board));
  if (!result) return null;
  return played?.result === result ? { ...GIVEN[result], reason: played.reason } : GIVEN[result];
}

/** The key of a board's table, which begins with its tournament's. Only one game is played at it. */
export function boardKey(event: string, round: number, board: number): string {
  return `${event}r${round}b${board}`;
}

export function boardGameId(event: string, round: number, board: number): string {
  return `${boardKey(event, round, board)}-1`;
}

/** The boards of the latest round whose result is the organiser's own. */
export function clearableBoards(ledger: Ledger): number[] {
  const { rounds } = ledger.tournament;
  return (rounds.at(-1) ?? []).flatMap((_, at) => {
    const outcome = outcomeAt(ledger, rounds.length, at + 1);
    return outcome && isGiven(outcome) ? [at + 1] : [];
  });
}
