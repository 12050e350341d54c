import { computerName, LEVELS, type Level } from '../../shared/engine/answers';
import type { Strings } from '../../shared/i18n/strings';
import { SIDES, type BySide } from '../../shared/rules/sides';

/** The computer's level, if this is the name that it plays under. */
export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => name === computerName(level));
}

/** A record's players as a table would call them, or nothing if it names neither. */
export function describePlayers({ side: sides, standIn }: Strings, names: BySide<string>): string {
  if (!names.red && !names.black) return '';
  return SIDES.map((side) => {
    const level = levelNamed(names[side]);
    return level ? standIn.computer(level) : names[side] || sides[side];
  }).join(' – ');
}
