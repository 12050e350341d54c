import { join } from 'node:path';
import { app, dialog, Menu, shell, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { OwnerStrings } from '../../shared/i18n/owner/en';
import type { AllStrings } from '../../shared/i18n/study/describe';
import type { Command } from '../../shared/owner/api';
import { outsideArchive } from '../system/system';

export interface MenuState {
  readonly strings: AllStrings & OwnerStrings;
  readonly atTable: boolean;
  readonly sound: boolean;
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function buildMenu(
  window: BrowserWindow,
  send: (command: Command) => void,
  { strings, atTable, sound }: MenuState,
): Menu {
  const { menu, home, table } = strings;
  const isMac = process.platform === 'darwin';
  const item = (command: Command, label: string, accelerator?: string, enabled = true): MenuItemConstructorOptions => ({
    id: command,
    label,
    accelerator,
    enabled,
    click: () => send(command),
  });
  const settings = item('settings', strings.settings.title, 'CmdOrCtrl+,');
  // Closing the window is what asks about a live game.
  const quit = { id: 'quit', label: menu.quit, accelerator: 'CmdOrCtrl+Q', click: (): void => window.close() };
  const about = {
    label: menu.about,
    click: (): void =>
      void dialog.showMessageBox(window, { message: `楚河 Chuhe ${app.getVersion()}`, detail: home.tagline }),
  };

  const application: MenuItemConstructorOptions = {
    label: app.name,
    submenu: [about, SEPARATOR, settings, SEPARATOR, { role: 'hide', label: menu.hide }, SEPARATOR, quit],
  };
  const game: MenuItemConstructorOptions = {
    label: menu.game,
    submenu: [
      item('host', home.host, 'CmdOrCtrl+N'),
      item('join', home.join, 'CmdOrCtrl+J'),
      item('play-here', home.playHere, 'CmdOrCtrl+T'),
      item('computer', strings.computer.play),
      SEPARATOR,
      item('library', strings.library.title, 'CmdOrCtrl+L'),
      item('open', strings.library.open, 'CmdOrCtrl+O'),
      SEPARATOR,
      // Away from a table the same keys belong to the text fields.
      item('undo', table.undo, atTable ? 'CmdOrCtrl+Z' : undefined, atTable),
      item('resign', table.resign, undefined, atTable),
      item('rematch', table.rematch, 'CmdOrCtrl+R', atTable),
      item('home', table.leave, 'CmdOrCtrl+W', atTable),
      ...(isMac ? [] : [SEPARATOR, settings, SEPARATOR, quit]),
    ],
  };
  const edit: MenuItemConstructorOptions = {
    label: menu.edit,
    submenu: [
      ...(atTable ? [] : [{ role: 'undo', label: menu.undoTyping } as const, SEPARATOR]),
      { role: 'cut', label: menu.cut },
      { role: 'copy', label: menu.copy },
      { role: 'paste', label: menu.paste },
      { role: 'selectAll', label: menu.selectAll },
      SEPARATOR,
      item('copy-fen', table.copyFen, 'CmdOrCtrl+Shift+C', atTable),
    ],
  };
  const view: MenuItemConstructorOptions = {
    label: menu.view,
    submenu: [
      item('flip', table.flip, 'CmdOrCtrl+F', atTable),
      { ...item('mute', strings.settings.sound, 'CmdOrCtrl+Shift+M'), type: 'checkbox', checked: sound },
      SEPARATOR,
      { role: 'zoomIn', label: menu.zoomIn, accelerator: 'CmdOrCtrl+=' },
      { role: 'zoomOut', label: menu.zoomOut },
      { role: 'resetZoom', label: menu.resetZoom },
      { role: 'minimize', label: menu.minimize },
      { role: 'togglefullscreen', label: menu.fullScreen },
    ],
  };
  const help: MenuItemConstructorOptions = {
    label: menu.help,
    submenu: [
      item('help', strings.sections.help, 'F1'),
      { label: menu.licences, click: () => void shell.openPath(join(outsideArchive(__dirname), 'LICENCES.txt')) },
      ...(isMac ? [] : [about]),
    ],
  };
  return Menu.buildFromTemplate(isMac ? [application, game, edit, view, help] : [game, edit, view, help]);
}
