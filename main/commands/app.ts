import { en } from '../../shared/i18n/owner/en';
import { parseTypedAddress } from '../net/typed-address';
import { serveOwnerWindow } from '../owner/browser-window';
import { Owner } from '../owner/owner';
import { dataFolder } from '../storage/data-folder';
import { keepAwake } from '../system/keep-awake';
import { hasDisplay, runElectron } from './launcher';
import type { AppOptions } from './program';
import { closeOnSignal, fail, warn } from './terminal';

async function runInBrowser(options: AppOptions, pageDir: string): Promise<void> {
  const owner = new Owner({ ...options, data: dataFolder(options.dataDir), pageDir, stayAwake: keepAwake });
  const link = await serveOwnerWindow(
    owner,
    pageDir,
    closeOnSignal(() => owner.close(), owner),
  );
  if (!link.ok) return fail(en.listenFailure[link.error.code](link.error.port));
  owner.giveFiles(options.files ?? []);
  if (options.join !== undefined) owner.join({ address: options.join });

  console.log(`Chuhe is running. Open this link on this computer, and press Ctrl+C here to stop:\n${link.value}`);
  if (!hasDisplay() || process.env.BROWSER === 'none') return;
  const { default: open } = await import('open');
  await open(link.value).catch(() => warn('no browser could be opened; use the link above'));
}

export async function runApp(options: AppOptions, appDir: string, pageDir: string): Promise<void> {
  const address = options.join === undefined ? undefined : parseTypedAddress(options.join);
  if (address && !address.ok) return fail(en.joinFailure[address.error](options.join ?? ''));
  if (options.browser) return runInBrowser(options, pageDir);

  const window = await runElectron(appDir, options);
  if (window.ok) {
    process.exitCode = window.value;
    return;
  }
  warn(`${window.error}, so the app opens in a browser instead`);
  return runInBrowser(options, pageDir);
}
