import { join } from 'node:path';
import { app, dialog, Menu, powerSaveBlocker } from 'electron';
import { oneLine, parseCommandLine, type AppOptions } from '../commands/program';
import { sayWhatIsLost } from '../commands/terminal';
import { Owner } from '../owner/owner';
import { dataFolder } from '../storage/data-folder';
import { declarePageScheme, servePage } from './page';
import { claimProfile } from './profile';
import { openWindow } from './window';
import { rememberedSize } from './window-size';

const OWN_FLAGS = /^--(data-dir|bind|port|web-port|help|version)(=|$)/;

/** The command line without the app's own folder, and without the switches that are meant for Chromium. */
function ownArguments(): string[] {
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith('-') || OWN_FLAGS.test(arg));
  return process.defaultApp ? args.slice(1) : args;
}

function stop(message: string): void {
  process.stderr.write(oneLine(message));
  app.exit(1);
}

function stayAwake(): () => void {
  const blocker = powerSaveBlocker.start('prevent-app-suspension');
  return () => void powerSaveBlocker.stop(blocker);
}

async function browse(): Promise<string | undefined> {
  return (await dialog.showOpenDialog({ properties: ['openFile'] })).filePaths[0];
}

async function start(options: AppOptions): Promise<void> {
  const data = dataFolder(options.dataDir);
  const pageDir = join(__dirname, 'page');
  claimProfile(data.profiles);
  declarePageScheme();
  // This spares Electron building a menu that ours would replace.
  Menu.setApplicationMenu(null);
  // Windows shows notifications only for an app that goes by its installer's id.
  if (process.platform === 'win32') app.setAppUserModelId('app.chuhe.desktop');

  const owner = new Owner({ ...options, data, pageDir, stayAwake, browse });
  owner.giveFiles(options.files ?? []);
  // This is how macOS hands over a file, whether or not the app was running.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    owner.giveFiles([path]);
  });
  app.on('window-all-closed', () => app.quit());
  // It may be asked to quit again while it is still saving.
  app.on('will-quit', (event) => event.preventDefault());
  app.once('will-quit', () => {
    owner.close().then(
      () => {
        sayWhatIsLost(owner.unsaved);
        app.exit(owner.unsaved.length > 0 ? 1 : 0);
      },
      (error: unknown) => stop(String(error)),
    );
  });

  await app.whenReady();
  const api = owner.api(() => app.quit());
  servePage(pageDir, (call) => api.library(call));
  if (options.join !== undefined) owner.join({ address: options.join });
  await openWindow(owner, __dirname, rememberedSize(data.window, owner.report));

  // The command that started us is waiting to hear this, or else opens a browser. It may have gone already.
  process.send?.('opened', undefined, undefined, (error) => error && app.quit());
  process.on('disconnect', () => app.quit());
}

const invocation = parseCommandLine(ownArguments());
if (invocation.command === 'app') start(invocation.options).catch((error: unknown) => stop(String(error)));
else stop(`'${invocation.command}' belongs to the command line tool, not to the desktop app`);
