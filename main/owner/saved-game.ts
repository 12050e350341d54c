import type { SavedGame } from '../../shared/owner/api';
import { isTable } from '../../shared/records/journal';
import { makeFen } from '../../shared/rules/fen';
import { bySide } from '../../shared/rules/sides';
import { resignerOfShelved } from '../../shared/table/seating';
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
