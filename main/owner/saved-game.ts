import { isTable } from '../../shared/journal/lines';
import type { SavedGame } from '../../shared/owner/api';
import { resignerOfShelved } from '../../shared/rooms/game/seating';
import { makeFen } from '../../shared/rules/fen';
import { bySide } from '../../shared/rules/sides';
import type { ShelvedGame } from '../storage/game-store';

export function summarise({ name, date, origin, kept }: ShelvedGame): SavedGame {
  const { game, seats } = kept;
  const names = bySide((side) => seats[side]?.name ?? '');
  const level = seats.red?.level ?? seats.black?.level;
  const address = origin.venue === 'joined' ? origin.address : undefined;
  return {
    id: name,
    address,
    date,
    names,
    level,
    venue: origin.venue,
    fen: makeFen(game.position),
    round: game.position.round,
    wouldResign: isTable(kept) && resignerOfShelved(kept) !== undefined,
  };
}
