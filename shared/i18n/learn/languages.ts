import type { Dictionary } from '../languages';
import { en, type LearnStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const LEARN_STRINGS: Dictionary<LearnStrings> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant, vi };
