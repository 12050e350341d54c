import type { Dictionary } from '../languages';
import { en, type BackupStrings } from './en';
import { vi } from './vi';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export const BACKUP_STRINGS: Dictionary<{ readonly backup: BackupStrings }> = {
  en: { backup: en },
  'zh-Hans': { backup: zhHans },
  'zh-Hant': { backup: zhHant },
  vi: { backup: vi },
};
