// What a browser's page can do without at first. It is all fetched while the host is there to ask.
import { LANGUAGES } from '../../shared/owner/settings';
import { loadLanguage } from '../ui/language';
import { loadAllLater } from '../ui/later';
import { isTouchScreen } from '../ui/touch';
import { loadFocusTrap } from '../ui/use-focus-trap';
import { IS_SITE } from './site';

const DELAY_MS = 2000;

async function keepScreenOn(): Promise<void> {
  // A host's page is secure only on the host's own computer.
  if (isTouchScreen() && (IS_SITE || !isSecureContext)) (await import('./screen-lock')).keepScreenOn();
}

async function loadTheRest(): Promise<void> {
  // These wait for a host that is away, so it has just answered when the rest is asked for.
  await Promise.all(LANGUAGES.map(loadLanguage));
  await Promise.all([loadAllLater(), loadFocusTrap(), keepScreenOn()]);
  // Last, since a screen's styles may name a font of their own.
  await Promise.all(Array.from(document.fonts, (face) => face.load()));
}

export function loadTheRestSoon(): void {
  // The game can be played without any of it.
  setTimeout(() => void loadTheRest().catch(() => undefined), DELAY_MS);
}
