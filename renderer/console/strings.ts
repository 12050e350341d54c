import type { ConsoleStrings } from '../../shared/i18n/console/en';
import { CONSOLE_STRINGS } from '../../shared/i18n/console/languages';
import { useLanguage } from '../ui/settings';

export function useConsoleStrings(): ConsoleStrings {
  return CONSOLE_STRINGS[useLanguage()];
}
