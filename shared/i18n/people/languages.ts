import type { Dictionary } from '../languages';
import { en, type PeopleStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const PEOPLE_STRINGS: Dictionary<{ readonly people: PeopleStrings }> = {
  en: { people: en },
  'zh-Hans': { people: zhHans },
  'zh-Hant': { people: zhHant },
  vi: { people: vi },
};
