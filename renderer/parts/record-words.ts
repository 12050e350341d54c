import type { Strings } from '../../shared/i18n/strings';
import { SIDES, type BySide } from '../../shared/rules/sides';

/** A record's players as a table would call them, or nothing if it names neither. */
export function describePlayers({ side: sides, standIn }: Strings, names: BySide<string>): string {
  if (!names.red && !names.black) return '';
  return SIDES.map((side) => {
    const [, level] = /^Chuhe level (\d)$/.exec(names[side]) ?? [];
    return level ? standIn.computer(Number(level)) : names[side] || sides[side];
  }).join(' – ');
}
