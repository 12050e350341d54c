import { app, Notification, type BrowserWindow } from 'electron';
import { APP_TITLE, noticeInTitle } from '../../shared/owner/title';
import { portableFolder } from '../system/portable';

/** Someone who has only just looked away knows whose turn it is. */
const JUST_LEFT_MS = 500;

/** On Windows, merely asking about notifications has Electron write a Start Menu shortcut, which only an installer should. */
function mayNotify(): boolean {
  const isInstalled = portableFolder() === undefined && (process.platform !== 'win32' || app.isPackaged);
  return isInstalled && Notification.isSupported();
}

/** The page puts a notice in its title, which is all that a browser's tab can do. A window has the system show it too. */
export function followTitle(window: BrowserWindow): void {
  let shown: Notification | undefined;
  let leftAt = 0;
  window.on('blur', () => (leftAt = performance.now()));
  window.on('page-title-updated', (_event, title) => {
    const body = noticeInTitle(title);
    shown?.close();
    shown = undefined;
    const isNews = body !== undefined && !window.isFocused() && performance.now() - leftAt > JUST_LEFT_MS;
    window.flashFrame(isNews);
    if (!isNews || !mayNotify()) return;
    shown = new Notification({ title: APP_TITLE, body, silent: true }).on('click', () => window.show());
    shown.show();
  });
}
