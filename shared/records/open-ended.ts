import { SIDES } from '../rules/sides';
import type { GameRecord } from './record';
import { playerOf, tagValue } from './tags';

/** A position that nobody has played from, or the user's own study while it has no result. */
export function isOpenEnded({ tags, result, root }: GameRecord, isOwnStudy: boolean): boolean {
  if (tagValue(tags, 'Termination')) return false;
  if (isOwnStudy && result === '*') return true;
  return root.children.length === 0 && (result === '*' || !SIDES.some((side) => playerOf(tags, side)));
}
