import type { Language } from '../../owner/settings';
import { en, type ConsoleStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const CONSOLE_STRINGS: Readonly<Record<Language, ConsoleStrings>> = {
  en,
  'zh-Hans': zhHans,
  'zh-Hant': zhHant,
  vi,
};
