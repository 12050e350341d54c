import { cleanName } from '../../shared/names';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { serveOwnerWindow } from '../owner/browser-window';
import { Owner } from '../owner/owner';
import { dataFolder } from '../storage/data-folder';
import { keepAwake } from '../system/keep-awake';
import { describeListenFailure } from './host';
import type { HostOptions } from './program';
import { closeOnSignal, fail, problemLog } from './terminal';

/** The app's own club, whose window is a browser that the organiser may or may not open. */
export async function runClub(options: HostOptions, pageDir: string): Promise<void> {
  const { club: name, code, chat: chatRule, startPacket } = options;
  if (!startPacket) return fail('--no-start-packet cannot be used with --club.');
  const owner = new Owner({ ...options, data: dataFolder(options.dataDir), pageDir, stayAwake: keepAwake });
  const last = owner.state.savedClub?.settings;
  const settings = {
    name: typeof name === 'string' ? cleanName(name) : (last?.name ?? ''),
    terms: last?.terms ?? DEFAULT_TERMS,
    chatRule,
    needsCode: code !== undefined,
  };
  const stop = closeOnSignal(() => owner.close(), owner);
  const opened = await owner.hostClub({ settings, anyPort: false, code: code === true ? undefined : code });
  const link = opened.ok ? await serveOwnerWindow(owner, pageDir, stop) : opened;
  if (!link.ok) {
    fail(describeListenFailure(link.error, options));
    return stop();
  }

  const logProblem = problemLog();
  let entrances = '';
  function tell({ session, problems }: Owner['state']): void {
    const lines = session?.entrances.flatMap(({ address, webLink }) => [address, webLink]).join('\n') ?? '';
    if (lines && lines !== entrances) console.log(lines);
    entrances = lines;
    problems.forEach(logProblem);
  }
  const { state } = owner;
  tell(state);
  if (state.session?.code) console.log(`Join code: ${state.session.code}`);
  console.log(`Console, on this computer only: ${link.value}`);
  owner.watch({ setState: tell });
}
