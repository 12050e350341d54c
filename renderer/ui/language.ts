// A phone at first fetches only the language that it shows, to keep its first load small.
/* oxlint-disable import/default -- the build gives these their default, which the linter cannot see. */
import en from '../../shared/i18n/en?address';
import type { Strings } from '../../shared/i18n/strings';
import vi from '../../shared/i18n/vi?address';
import zhHans from '../../shared/i18n/zh-hans?address';
import zhHant from '../../shared/i18n/zh-hant?address';
import type { Language } from '../../shared/owner/settings';
import { importAgain } from './import-again';

const SOURCES = {
  en: [en, 'en'],
  'zh-Hans': [zhHans, 'zhHans'],
  'zh-Hant': [zhHant, 'zhHant'],
  vi: [vi, 'vi'],
} as const satisfies Record<Language, readonly [address: string, exported: string]>;

export const loadedStrings = new Map<Language, Strings>();
const loads: Partial<Record<Language, Promise<void>>> = {};

/** Settles once the language is here, which may be only when the host is back. */
export function loadLanguage(language: Language): Promise<void> {
  const [address, exported] = SOURCES[language];
  return (loads[language] ??= importAgain<Record<typeof exported, Strings>>(address).then(
    (words) => void loadedStrings.set(language, words[exported]),
  ));
}
