import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app, BrowserWindow, Menu, nativeTheme, type WebContents } from 'electron';
import { STRINGS } from '../../shared/i18n/dictionaries';
import { chooseLanguage } from '../../shared/i18n/languages';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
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
        const isOurPage = senderFrame === contents.mainFrame && senderFrame.url.split('#')[0] === PAGE_URL;
        if (isOurPage && message instanceof Uint8Array) receive(message);
      });
    },
  };
}

/** Calls `apply` now, and whenever the part of the owner's state that it uses has changed, until the window closes. */
function follow<Part>(
  window: BrowserWindow,
  owner: Owner,
  partOf: (state: OwnerState) => Part,
  apply: (part: Part) => void,
): void {
  let applied: Part | undefined;
  function setState(state: OwnerState): void {
    const part = partOf(state);
    if (!isDeepStrictEqual(part, applied)) apply((applied = part));
  }
  setState(owner.state);
  window.once('closed', owner.watch({ setState }));
}

function followTheme(window: BrowserWindow, owner: Owner): void {
  follow(
    window,
    owner,
    ({ settings }) => settings.theme,
    (theme) => {
      nativeTheme.themeSource = theme;
      window.setBackgroundColor(nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light);
    },
  );
}

function followMenus(window: BrowserWindow, owner: Owner, { command }: AttachedWindow): void {
  // A page may open the file dialog only just after a gesture, and it does not see the one in the menu.
  const send = (chosen: Command): void =>
    void window.webContents.executeJavaScript('', true).finally(() => command(chosen));
  follow(
    window,
    owner,
    ({ settings: { language, sound }, session }) => ({ language, sound, atTable: session !== null }),
    ({ language, ...rest }) => {
      const chosen = chooseLanguage(language, [app.getLocale(), ...app.getPreferredSystemLanguages()]);
      const strings = { ...STRINGS[chosen], ...STUDY_STRINGS[chosen], ...OWNER_STRINGS[chosen] };
      Menu.setApplicationMenu(buildMenu(window, send, { strings, ...rest }));
    },
  );
}

function askBeforeClosing(window: BrowserWindow, owner: Owner, { command }: AttachedWindow): void {
  // The system shutting down is not kept waiting, and neither is anyone whose page could not show the question.
  let mayAsk = true;
  app.once('before-quit', () => (mayAsk = false));
  window.on('unresponsive', () => (mayAsk = false)).on('responsive', () => (mayAsk = true));
  window.on('close', (event) => {
    const isWorthAsking = owner.hasLiveGame || owner.unsaved.length > 0;
    if (!mayAsk || !isWorthAsking || window.webContents.isCrashed()) return;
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

  // The page is stepping back out of its question, and a window that is asked to close meanwhile never does.
  function quit(): void {
    save(window);
    window.destroy();
    app.quit();
  }

  const attached = attachWindow(owner, channelTo(window.webContents), quit);
  followTheme(window, owner);
  // Built any sooner, the menus would keep the page waiting for its file.
  window.webContents.once('did-navigate', () => followMenus(window, owner, attached));
  askBeforeClosing(window, owner, attached);
  window.on('close', () => save(window));
  window.on('closed', attached.detach);
  // The game lives in this process, so a page that has crashed only needs loading again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') window.webContents.reload();
  });
  await loaded;
  if (process.platform !== 'darwin') window.setIcon(join(distDir, 'page', 'icon.png'));
}
