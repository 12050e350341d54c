// All the languages at once, for main. A page fetches only the one that it shows.
import type { Language } from '../owner/settings';
import { en } from './en';
import type { Strings } from './strings';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const STRINGS: Readonly<Record<Language, Strings>> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant, vi };
