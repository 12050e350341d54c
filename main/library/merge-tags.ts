// Adds the details of one copy of a game to another's, and overwrites none.
import { parseDate } from '../../shared/records/dates';
import type { Tags } from '../../shared/records/record';
import { alternativeTag, DERIVED_TAGS, playerOf, splitTagName, tagValue } from '../../shared/records/tags';
import { SIDES } from '../../shared/rules/sides';
import { ownTitleOf } from './entry';
import { fold } from './fold';

const numbersIn = (text: string): number[] => (text.normalize('NFKC').match(/\d+/g) ?? []).map(Number).filter(Boolean);

/** `1996.04.17` says all that `1996年4月` does, but `4/5/1996` is read only as far as its year. */
function dateSaysAll(known: string, date: string): boolean {
  const [knownDay, day] = [parseDate(known), parseDate(date)];
  if (day === '' || !knownDay.startsWith(day)) return false;
  return day.length > 4 || numbersIn(date).every((number) => numbersIn(known).includes(number));
}

/** `广东 吕钦` says all that `呂欽` does, but round 11 is not round 1, nor is Li Lily. */
function saysAll(name: string, known: string, value: string): boolean {
  if (known === value || (name === 'Date' && dateSaysAll(known, value))) return true;
  const [whole, part] = [fold(known), fold(value)];
  return whole === part || (/^\p{Script=Han}+$/u.test(part) && whole.includes(part));
}

/** Programs from Western chess call Red White. */
function nameAmong(tags: Tags, name: string): string {
  const other = name === 'Red' ? 'White' : name === 'White' ? 'Red' : name;
  return !tagValue(tags, name) && tagValue(tags, other) ? other : name;
}

/** `ours` itself if `theirs` adds nothing. A value that differs from ours is kept beside it, as `Event_2`. */
export function mergeTags(ours: Tags, theirs: Tags): { readonly tags: Tags; readonly differs: boolean } {
  let [tags, differs] = [ours, false];
  // A title that was taken from a file's name gives way to a real one.
  if (ours.SourceFile && !ownTitleOf(ours) && ownTitleOf(theirs)) tags = { ...ours, Title: theirs.Title! };
  for (const written of Object.keys(theirs)) {
    const value = tagValue(theirs, written);
    if (!value || DERIVED_TAGS.includes(written) || tags[written] === value) continue;
    if (written === 'SourceFile' || (written === 'Title' && !ownTitleOf(theirs))) continue;
    const name = nameAmong(tags, splitTagName(written).name);
    let [slot, number] = [name, 1];
    for (; tagValue(tags, slot) && !saysAll(name, tags[slot]!, value); slot = alternativeTag(name, ++number))
      if (name === 'Date' && dateSaysAll(value, tags[slot]!) && !/\p{L}/u.test(tags[slot]!)) break;
    if (tagValue(tags, slot) && saysAll(name, tags[slot]!, value)) continue;
    tags = { ...tags, [slot]: value };
    differs ||= number > 1;
  }
  return { tags, differs };
}

/** Takes out of `now` what a merge added to `before`, unless it has been changed since. */
export function unmergeTags(now: Tags, before: Tags, merged: Tags): Tags {
  const entries = Object.entries(now).flatMap(([name, value]): [string, string][] => {
    const kept = value === merged[name] ? before[name] : value;
    return kept === undefined ? [] : [[name, kept]];
  });
  return Object.fromEntries(entries);
}

/** Long lines recur too. Other names are the same players, spelled otherwise, only if the date and the result agree. */
export function isOtherGame(ours: Tags, theirs: Tags, isSameResult: boolean): boolean {
  const [day = '', otherDay = ''] = [ours, theirs].map((tags) => parseDate(tags.Date ?? ''));
  const isSameDay = day && otherDay ? day.startsWith(otherDay) || otherDay.startsWith(day) : day === otherDay;
  if (isSameDay && isSameResult) return false;
  return SIDES.some((side) => {
    const [name, otherName] = [fold(playerOf(ours, side)), fold(playerOf(theirs, side))];
    return !name.includes(otherName) && !otherName.includes(name);
  });
}
