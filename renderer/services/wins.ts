// Remembers which of the computer's levels this device has beaten.
import type { Level } from '../../shared/engine/answers';
import type { TableView } from '../../shared/rooms/game/state';
import { START_FEN } from '../../shared/rules/fen';
import { oddsOf } from '../../shared/rules/odds';
import { opposite } from '../../shared/rules/sides';
import { changeSettings, useSettingsStore } from '../ui/settings';
import { useTableStore } from './visit';

/** A game counts if it began level, or with the winner giving odds, and the winner made all their own moves. */
export function levelBeatenAt({ outcome, you, seats, terms, standInPlies }: TableView): Level | undefined {
  const [side] = you;
  if (!side || outcome?.winner !== side || standInPlies.length > 0) return undefined;
  const wasFair = terms.fen === START_FEN || (side === 'red' && oddsOf(terms) !== undefined);
  return wasFair ? seats[opposite(side)]?.level : undefined;
}

export function countWins(): void {
  useTableStore.subscribe(({ view: { lastEnded } }) => {
    const level = lastEnded && levelBeatenAt(lastEnded);
    const { wins, lastWin } = useSettingsStore.getState().settings;
    if (level && lastEnded.gameId !== lastWin)
      changeSettings({ wins: { ...wins, [level]: (wins[level] ?? 0) + 1 }, lastWin: lastEnded.gameId });
  });
}
