// A phone fetches only the language that it shows, to keep its first load small.
import type { Strings } from '../../shared/i18n/strings';
import type { Language } from '../../shared/owner/settings';

const SOURCES: Readonly<Record<Language, () => Promise<Strings>>> = {
  en: async () => (await import('../../shared/i18n/en')).en,
  'zh-Hans': async () => (await import('../../shared/i18n/zh-hans')).zhHans,
  'zh-Hant': async () => (await import('../../shared/i18n/zh-hant')).zhHant,
  vi: async () => (await import('../../shared/i18n/vi')).vi,
};

export const loadedStrings = new Map<Language, Strings>();

export async function loadLanguage(language: Language): Promise<void> {
  loadedStrings.set(language, await SOURCES[language]());
}
