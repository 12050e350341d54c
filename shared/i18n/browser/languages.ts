import type { Dictionary } from '../languages';
import { en, type BrowserStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const BROWSER_STRINGS: Dictionary<{ readonly browser: BrowserStrings }> = {
  en: { browser: en },
  'zh-Hans': { browser: zhHans },
  'zh-Hant': { browser: zhHant },
  vi: { browser: vi },
};
