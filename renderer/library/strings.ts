import { useMemo } from 'react';
import type { OwnerStrings } from '../../shared/i18n/owner/en';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import type { AllStrings } from '../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { useLanguage, useStrings } from '../ui/settings';

export function useAllStrings(): AllStrings & OwnerStrings {
  const [strings, language] = [useStrings(), useLanguage()];
  return useMemo(() => ({ ...strings, ...STUDY_STRINGS[language], ...OWNER_STRINGS[language] }), [strings, language]);
}
