// The terms of a game as PGN tags. Its starting position is the record's own.
import type { Tags } from '../records/record';
import { makeRulesTag } from '../records/rules-tag';
import type { PlayerTime, Terms, TimeControl } from '../rooms/game/terms';

/** PGN's `TimeControl` can say only a total and an increment. */
const EXTRA_TAGS = { 'move-cap': 'MoveCap', overtime: 'Overtime' } as const;

const TERMS_TAG = /^(?:Rules|(?:Red|Black)?(?:TimeControl|MoveCap|Overtime))$/;

function timeTags(kind: TimeControl['kind'], { mainMs, extraMs }: PlayerTime): Tags {
  const [main, extra] = [String(mainMs / 1000), String(extraMs / 1000)];
  if (kind === 'increment') return { TimeControl: extraMs > 0 ? `${main}+${extra}` : main };
  return { TimeControl: main, [EXTRA_TAGS[kind]]: extra };
}

/** A figure that the players do not share is given for each, as `RedTimeControl` and `BlackTimeControl`. */
function clockTags({ kind, byChair: [first, second] }: TimeControl, redChair: 1 | 2): Tags {
  const red = timeTags(kind, redChair === 1 ? first : second);
  const black = timeTags(kind, redChair === 1 ? second : first);
  const tags: Record<string, string> = {};
  for (const [name, value] of Object.entries(red)) {
    if (value === black[name]) tags[name] = value;
    else Object.assign(tags, { [`Red${name}`]: value, [`Black${name}`]: black[name] });
  }
  return tags;
}

export function termsTags({ rules, timeControl }: Pick<Terms, 'rules' | 'timeControl'>, redChair: 1 | 2 = 1): Tags {
  return { Rules: makeRulesTag(rules), ...(timeControl ? clockTags(timeControl, redChair) : { TimeControl: '-' }) };
}

export function withoutTermsTags(tags: Tags): Tags {
  return Object.fromEntries(Object.entries(tags).filter(([name]) => !TERMS_TAG.test(name)));
}
