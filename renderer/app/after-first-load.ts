// What a guest's page can do without at first, and so is kept out of its first load.
import { LANGUAGES } from '../../shared/owner/settings';
import { loadLanguage } from '../ui/language';
import { isTouchScreen } from '../ui/touch';
import { loadBrowserGames } from './browser-games';
import { loadCommonScreens } from './screens';

const DELAY_MS = 2000;

async function loadTheRest(): Promise<void> {
  // The host may be out of reach by the time that another is picked.
  await Promise.all([...LANGUAGES.map(loadLanguage), loadCommonScreens(), loadBrowserGames()]);
  // So the host has just answered. A secure page is one on the host's own computer.
  if (isTouchScreen() && !isSecureContext) (await import('./screen-lock')).keepScreenOn();
}

export function loadTheRestSoon(): void {
  // The game can be played without any of it.
  setTimeout(() => void loadTheRest().catch(() => undefined), DELAY_MS);
}
