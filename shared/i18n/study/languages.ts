import type { Dictionary } from '../languages';
import { en, type StudyStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const STUDY_STRINGS: Dictionary<StudyStrings> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant, vi };
