import type { Dictionary } from '../languages';
import { en } from './en';
import { vi } from './vi';
import type { CourseWords } from './words';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const COURSE_STRINGS: Dictionary<{ readonly course: CourseWords }> = {
  en: { course: en },
  'zh-Hans': { course: zhHans },
  'zh-Hant': { course: zhHant },
  vi: { course: vi },
};
