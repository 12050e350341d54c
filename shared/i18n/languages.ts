import type { Language, Settings } from '../owner/settings';

/** Each in its own words, so that people can find theirs whatever is showing. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  vi: 'Tiếng Việt',
};

function languageOf(locale: string): Language | undefined {
  const [language, ...subtags] = locale.toLowerCase().split(/[-_.]/);
  if (language === 'en' || language === 'vi') return language;
  if (language !== 'zh' && language !== 'yue') return undefined;
  if (subtags.includes('hans')) return 'zh-Hans';
  return language === 'yue' || subtags.some((tag) => ['hant', 'tw', 'hk', 'mo'].includes(tag)) ? 'zh-Hant' : 'zh-Hans';
}

export function chooseLanguage(setting: Settings['language'], systemLocales: readonly string[]): Language {
  return setting === 'system' ? (systemLocales.map(languageOf).find(Boolean) ?? 'en') : setting;
}

/** A feature's own words. Its sections are merged with those of others, so each needs a name that no other has. */
export type Dictionary<Words extends object> = Readonly<Record<Language, Words>>;
