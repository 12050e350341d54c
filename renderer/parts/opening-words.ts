import { openingName } from '../../shared/i18n/openings/name';
import type { Language } from '../../shared/owner/settings';

export function describeOpening(code: string | undefined, language: Language): string {
  return code ? `${code} ${openingName(code, language)}` : '';
}
