import type { Dictionary } from '../languages';
import { en, type ConsoleStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const CONSOLE_STRINGS: Dictionary<{ readonly console: ConsoleStrings }> = {
  en: { console: en },
  'zh-Hans': { console: zhHans },
  'zh-Hant': { console: zhHant },
  vi: { console: vi },
};
