import { isTable, type Journalled } from '../journal/lines';
import { openingOf } from '../openings/opening';
import { resignerOfShelved } from '../rooms/game/seating';
import { isOwner } from '../rooms/game/table';
import { makeFen } from '../rules/fen';
import { bySide, SIDES } from '../rules/sides';
import type { SavedGame } from './api';

export function summarise({ name, date, origin, kept }: Journalled & { readonly name: string }): SavedGame {
  const { game, seats } = kept;
  const names = bySide((side) => seats[side]?.name ?? '');
  const level = seats.red?.level ?? seats.black?.level;
  const address = origin.venue === 'joined' ? origin.address : undefined;
  const own = isTable(kept) ? SIDES.filter((side) => isOwner(kept, kept.seats[side]?.token ?? '')) : kept.you;
  return {
    id: name,
    address,
    date,
    names,
    level,
    side: own.length === 1 ? own[0] : undefined,
    opening: openingOf(game.start, game.plies),
    venue: origin.venue,
    fen: makeFen(game.position),
    round: game.position.round,
    wouldResign: isTable(kept) && resignerOfShelved(kept) !== undefined,
  };
}
