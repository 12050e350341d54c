// The record of a game at a table.
import { lineOf, type GameRecord, type Tags } from '../records/record';
import { resultOf, UNFINISHED, type Outcome, type TableView } from '../rooms/game/state';
import { playersAt, type Table } from '../rooms/game/table';
import type { Side } from '../rules/sides';
import { termsTags } from './terms-tags';

const STAND_IN_COMMENT = '托管 (stand-in)';

export function endingTags(outcome: Outcome): Tags {
  return { Result: resultOf(outcome), Termination: outcome.reason };
}

/** `date` is as `2026-12-25`. */
export function recordOfTable(table: Table | TableView, date: string): GameRecord {
  const { game, seats, outcome, standInPlies, terms } = table;
  const ending = outcome ?? UNFINISHED;
  // The name on a shared screen is its owner's, who is one of the players at most.
  const isShared = 'you' in table ? table.you.length === 2 : playersAt(table).length === 1;
  const nameOf = (side: Side): string => (!isShared && seats[side]?.name) || '?';
  const event = terms.event && { Event: terms.event.name, Round: `${terms.event.round}.${terms.event.board}` };
  return {
    tags: {
      ...event,
      Date: date.replaceAll('-', '.'),
      Red: nameOf('red'),
      Black: nameOf('black'),
      ...endingTags(ending),
      ...termsTags(terms, seats.red?.chair),
    },
    result: resultOf(ending),
    start: game.start,
    root: lineOf(game.plies, (ply) => (standInPlies.includes(ply) ? STAND_IN_COMMENT : '')),
  };
}
