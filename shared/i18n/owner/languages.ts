import type { Dictionary } from '../languages';
import { en, type OwnerStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const OWNER_STRINGS: Dictionary<OwnerStrings> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant, vi };
