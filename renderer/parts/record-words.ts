import { computerName, LEVELS, type Level } from '../../shared/engine/answers';
import type { Strings } from '../../shared/i18n/strings';
import { SIDES, type BySide } from '../../shared/rules/sides';

/** The computer's level, if this is the name that it plays under. */
export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => name === computerName(level));
}

/** The computer plays under one name, which each reader sees in their own language. */
export function shownName({ standIn }: Strings, name: string): string {
  const level = levelNamed(name);
  return level ? standIn.computer(level) : name;
}

/** A record's players as a table would call them, or nothing if it names neither. */
export function describePlayers(strings: Strings, names: BySide<string>): string {
  if (!names.red && !names.black) return '';
  return SIDES.map((side) => shownName(strings, names[side]) || strings.side[side]).join(' – ');
}
