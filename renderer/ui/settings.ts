import { create } from 'zustand';
import { chooseLanguage, type Dictionary } from '../../shared/i18n/languages';
import type { Strings } from '../../shared/i18n/strings';
import { DEFAULT_SETTINGS, type Language, type Settings } from '../../shared/owner/settings';
import { loadedStrings, loadLanguage } from './language';

interface SettingsStore {
  readonly settings: Settings;
  /** Where this device keeps its settings: with main for the owner, and in the browser for a guest. */
  readonly save: (change: Partial<Settings>) => void;
}

export const useSettingsStore = create<SettingsStore>(() => ({ settings: DEFAULT_SETTINGS, save: () => undefined }));

export function changeSettings(change: Partial<Settings>): void {
  useSettingsStore.setState(({ settings }) => ({ settings: { ...settings, ...change } }));
  useSettingsStore.getState().save(change);
}

export function toggleSound(): void {
  changeSettings({ sound: !useSettingsStore.getState().settings.sound });
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useSettingsStore(({ settings }) => settings[key]);
}

/** The language on the screen, which follows the chosen one as soon as that has loaded. */
const useShownLanguage = create<Language>(() => 'en');

export function useLanguage(): Language {
  return useShownLanguage();
}

type Merged<Parts> = Parts extends readonly [Dictionary<infer Words>, ...infer Rest] ? Words & Merged<Rest> : Strings;

const mergings = new WeakMap<object, WeakMap<object, object>>();

/** The same two give the same object, so that the words can be an effect's dependency. */
function merge(words: object, more: object): object {
  const known = mergings.get(words) ?? new WeakMap<object, object>();
  const both = known.get(more) ?? { ...words, ...more };
  mergings.set(words, known.set(more, both));
  return both;
}

/** The words that every screen has, with those of any dictionaries given. A dictionary is loaded with whatever imports it. */
export function useStrings<Parts extends readonly Dictionary<object>[]>(...dictionaries: Parts): Merged<Parts> {
  const language = useLanguage();
  return dictionaries.reduce<object>(
    (words, more) => merge(words, more[language]),
    loadedStrings.get(language)!,
  ) as Merged<Parts>;
}

/** Keeps the document's theme and language in step with the settings and the system. Nothing can be drawn until this settles. */
export function followSettings(): Promise<void> {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  async function apply(): Promise<void> {
    const { theme, language: setting } = useSettingsStore.getState().settings;
    document.documentElement.dataset.theme = theme === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
    const language = chooseLanguage(setting, navigator.languages);
    if (!loadedStrings.has(language)) return loadLanguage(language).then(apply);
    document.documentElement.lang = language;
    useShownLanguage.setState(language, true);
  }
  const reapply = (): void => void apply();
  systemIsDark.addEventListener('change', reapply);
  useSettingsStore.subscribe(reapply);
  return apply();
}
