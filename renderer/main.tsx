import './polyfills';
import './ui/theme.css';
import './ui/controls.css';
import './ui/forms.css';
import './ui/dialogs.css';
import './ui/touch.css';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { chooseLanguage } from '../shared/i18n/languages';
import { loadTheRestSoon } from './app/after-first-load';
import { startGuestApp } from './app/GuestApp';
import { findOwnerChannel, type OwnerChannel } from './app/owner-channel';
import { IS_SITE, keepSiteOffline } from './app/site';
import { Paints } from './board/Paints';
import { allowSoundAtAnyTap } from './services/sounds';
import { ErrorBoundary } from './ui/ErrorBoundary';
import { loadLanguage } from './ui/language';
import { ignoreSecondPresses } from './ui/second-press';
import { followSettings } from './ui/settings';

async function start(channel: OwnerChannel | undefined): Promise<ReactNode> {
  // Said in full, so that the site's build leaves the owner's screens out.
  if (import.meta.env.MODE === 'site' || !channel) return startGuestApp();
  // Only the owner's window loads these screens, so a guest's first load stays small.
  // The system's language is the likeliest, and can be on its way meanwhile.
  const [{ startOwnerApp }] = await Promise.all([
    import('./app/OwnerApp'),
    loadLanguage(chooseLanguage('system', navigator.languages)),
  ]);
  return startOwnerApp(channel);
}

async function render(): Promise<void> {
  const channel = IS_SITE ? undefined : findOwnerChannel();
  const app = await start(channel);
  await followSettings();
  ignoreSecondPresses();
  allowSoundAtAnyTap();
  if (!channel) loadTheRestSoon();
  if (IS_SITE) keepSiteOffline();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <Paints />
      <ErrorBoundary>{app}</ErrorBoundary>
    </StrictMode>,
  );
}

// `check.js` has told a browser that is too old so.
if (!document.getElementById('too-old')) void render();
