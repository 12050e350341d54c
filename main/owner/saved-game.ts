import { isTable } from '../../shared/journal/lines';
import { familyOf } from '../../shared/openings/families';
import type { SavedGame } from '../../shared/owner/api';
import { movesAlong } from '../../shared/records/paths';
import { playerOf } from '../../shared/records/tags';
import { resignerOfShelved } from '../../shared/rooms/game/seating';
import { isOwner } from '../../shared/rooms/game/table';
import { makeFen } from '../../shared/rules/fen';
import { play } from '../../shared/rules/position';
import { bySide, SIDES } from '../../shared/rules/sides';
import type { ShelvedGame } from '../storage/game-store';
import { dateOf } from '../system/system';
import type { SavedStudy } from './study-store';

export function summarise({ name, date, origin, kept }: ShelvedGame): SavedGame {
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
    opening: familyOf(game),
    venue: origin.venue,
    fen: makeFen(game.position),
    round: game.position.round,
    wouldResign: isTable(kept) && resignerOfShelved(kept) !== undefined,
  };
}

export function summariseStudy({ room: { key, study }, origin, time }: SavedStudy): SavedGame {
  const { tags, start, root } = study.record;
  const position = movesAlong(root, study.path).reduce(play, start);
  return {
    id: key,
    isStudy: true,
    date: dateOf(new Date(time)),
    names: bySide((side) => playerOf(tags, side)),
    venue: origin.venue,
    fen: makeFen(position),
    round: position.round,
    wouldResign: false,
  };
}
