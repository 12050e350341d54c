import { create } from 'zustand';
import { chooseLanguage, STRINGS } from '../../shared/i18n/languages';
import type { Strings } from '../../shared/i18n/strings';
import { DEFAULT_SETTINGS, type Language, type Settings } from '../../shared/owner/settings';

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

export function useLanguage(): Language {
  return chooseLanguage(useSetting('language'), navigator.languages);
}

export function useStrings(): Strings {
  return STRINGS[useLanguage()];
}

/** Keeps the document's theme and language in step with the settings and the system. */
export function followSettings(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const { theme, language } = useSettingsStore.getState().settings;
    document.documentElement.dataset.theme = theme === 'system' ? (systemIsDark.matches ? 'dark' : 'light') : theme;
    document.documentElement.lang = chooseLanguage(language, navigator.languages);
  }
  systemIsDark.addEventListener('change', apply);
  useSettingsStore.subscribe(apply);
  apply();
}
