import type { Dictionary } from '../languages';
import { en, type TeachingStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const TEACHING_STRINGS: Dictionary<{ readonly teaching: TeachingStrings }> = {
  en: { teaching: en },
  'zh-Hans': { teaching: zhHans },
  'zh-Hant': { teaching: zhHant },
  vi: { teaching: vi },
};
