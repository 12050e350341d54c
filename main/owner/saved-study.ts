import type { SavedGame } from '../../shared/owner/api';
import { movesAlong } from '../../shared/records/paths';
import { playerOf } from '../../shared/records/tags';
import { makeFen } from '../../shared/rules/fen';
import { play } from '../../shared/rules/position';
import { bySide } from '../../shared/rules/sides';
import { dateOf } from '../system/system';
import type { SavedStudy } from './study-store';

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
