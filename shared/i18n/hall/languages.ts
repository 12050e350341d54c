import type { Dictionary } from '../languages';
import { en, type HallStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const HALL_STRINGS: Dictionary<{ readonly hall: HallStrings }> = {
  en: { hall: en },
  'zh-Hans': { hall: zhHans },
  'zh-Hant': { hall: zhHant },
  vi: { hall: vi },
};
