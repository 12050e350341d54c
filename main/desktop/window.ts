import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, type WebContents } from 'electron';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { chooseLanguage } from '../../shared/i18n/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { Command, OwnerState } from '../../shared/owner/api';
import { IPC_CHANNEL, type Channel } from '../../shared/owner/routes';
import { attachWindow, type AttachedWindow } from '../owner/attach';
import type { Owner } from '../owner/owner';
import { followTitle } from './attention';
import { buildMenu } from './menu';
import { PAGE_URL } from './page';
import { MIN_SIZE, type RememberedSize } from './window-size';

// The page's own backgrounds, so that the window does not flash before it has loaded.
const BACKGROUND = { light: '#f5f0e6', dark: '#1d1b19' };

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.session.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permission === 'clipboard-sanitized-write'),
  );
  // It would fetch dictionaries from the internet.
  contents.session.setSpellCheckerLanguages([]);
}

function channelTo(contents: WebContents): Channel {
  return {
    send: (message) => contents.isDestroyed() || contents.send(IPC_CHANNEL, message),
    listen(receive) {
      contents.ipc.on(IPC_CHANNEL, ({ senderFrame }, message: unknown) => {
        const isOurPage = senderFrame === contents.mainFrame && senderFrame.url === PAGE_URL;
        if (isOurPage && message instanceof Uint8Array) receive(message);
      });
    },
  };
}

/** Keeps what the system draws, the menus and the title bar, in step with the settings. */
function followState(window: BrowserWindow, owner: Owner, { command }: AttachedWindow): () => void {
  // A page may open the file dialog only just after a gesture, and it does not see the one in the menu.
  const send = (chosen: Command): void =>
    void window.webContents.executeJavaScript('', true).finally(() => command(chosen));
  let shown = '';
  function setState({ settings: { language, theme, sound }, session }: OwnerState): void {
    const atTable = session !== null;
    const wanted = JSON.stringify([language, theme, sound, atTable]);
    if (wanted === shown) return;
    shown = wanted;
    nativeTheme.themeSource = theme;
    window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light);
    const chosen = chooseLanguage(language, [app.getLocale(), ...app.getPreferredSystemLanguages()]);
    const strings = { ...STRINGS[chosen], ...STUDY_STRINGS[chosen] };
    Menu.setApplicationMenu(buildMenu(window, send, { strings, atTable, sound }));
  }
  setState(owner.state);
  return owner.watch({ setState });
}

function askBeforeClosing(window: BrowserWindow, owner: Owner, { command }: AttachedWindow): void {
  // The system shutting down is not kept waiting, and neither is anyone whose page could not show the question.
  let mayAsk = true;
  app.once('before-quit', () => (mayAsk = false));
  window.on('unresponsive', () => (mayAsk = false)).on('responsive', () => (mayAsk = true));
  window.on('close', (event) => {
    if (!mayAsk || !owner.hasLiveGame || window.webContents.isCrashed()) return;
    event.preventDefault();
    if (window.isMinimized()) window.restore();
    command('quit');
  });
}

export async function openWindow(owner: Owner, distDir: string, { size, save }: RememberedSize): Promise<void> {
  const window = new BrowserWindow({
    width: size.width,
    height: size.height,
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    title: 'Chuhe',
    webPreferences: { preload: join(distDir, 'preload.cjs'), sandbox: true, contextIsolation: true, spellcheck: false },
  });
  if (size.maximized) window.maximize();
  confine(window.webContents);
  // The page's process starts up while the rest is done.
  const loaded = window.loadURL(PAGE_URL);
  followTitle(window);

  const attached = attachWindow(owner, channelTo(window.webContents), () => app.quit());
  const stopFollowing = followState(window, owner, attached);
  askBeforeClosing(window, owner, attached);
  window.on('close', () => save(window));
  window.on('closed', () => {
    attached.detach();
    stopFollowing();
  });
  // The game lives in this process, so a page that has crashed only needs loading again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload();
  });
  await loaded;
  if (process.platform !== 'darwin') window.setIcon(join(distDir, 'page', 'icon.png'));
}
