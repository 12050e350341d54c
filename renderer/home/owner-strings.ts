import type { OwnerStrings } from '../../shared/i18n/owner/en';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { useLanguage } from '../settings/store';

export function useOwnerStrings(): OwnerStrings {
  return OWNER_STRINGS[useLanguage()];
}
