import type { Language } from '../../owner/settings';
import { en, type HallStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const HALL_STRINGS: Readonly<Record<Language, HallStrings>> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant, vi };
