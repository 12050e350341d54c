// The record of a game at a table.
import { isDraw, UNFINISHED, type Outcome, type TableState } from '../table/state';
import { lineOf, type GameRecord, type GameResult } from './record';

const STAND_IN_COMMENT = '托管 (stand-in)';

export function resultOf(outcome: Outcome): GameResult {
  if (outcome.winner) return outcome.winner === 'red' ? '1-0' : '0-1';
  return isDraw(outcome) ? '1/2-1/2' : '*';
}

/** `date` is as `2026-12-25`. */
export function recordOfTable(
  {
    game,
    seats,
    outcome,
    standInPlies,
    terms,
  }: Pick<TableState, 'game' | 'seats' | 'outcome' | 'standInPlies' | 'terms'>,
  date: string,
): GameRecord {
  const ending = outcome ?? UNFINISHED;
  const result = resultOf(ending);
  const players = { Red: seats.red?.name || '?', Black: seats.black?.name || '?' };
  const event = terms.event && { Event: terms.event.name, Round: `${terms.event.round}.${terms.event.board}` };
  const tags = { ...event, Date: date.replaceAll('-', '.'), ...players, Result: result, Termination: ending.reason };
  return {
    tags,
    result,
    start: game.start,
    root: lineOf(game.plies, (ply) => (standInPlies.includes(ply) ? STAND_IN_COMMENT : '')),
  };
}
