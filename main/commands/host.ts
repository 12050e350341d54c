import { en } from '../../shared/i18n/en';
import { en as ownerEn } from '../../shared/i18n/owner/en';
import { isTable } from '../../shared/journal/lines';
import type { ListenFailure } from '../../shared/owner/api';
import { GAME_PORT, WEB_PORT } from '../../shared/protocol/packets';
import { resultOf, type Departure } from '../../shared/rooms/game/state';
import type { Table } from '../../shared/rooms/game/table';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { finishRestore } from '../backup/swap';
import { openHost } from '../owner/host';
import { Stores } from '../owner/stores';
import { Backlog } from '../storage/backlog';
import { dataFolder } from '../storage/data-folder';
import { keepAwake } from '../system/keep-awake';
import { newJoinCode, schedule } from '../system/system';
import type { HostOptions } from './program';
import { closeOnSignal, fail, problemLog } from './terminal';

const FIRST_MOVE_MS = 2 * 60_000;

function logGame({ id, outcome, seats }: Table): void {
  const [red, black] = [seats.red?.name || en.side.red, seats.black?.name || en.side.black];
  if (outcome) console.log(`Table ${id}: ${red} v ${black}, ${resultOf(outcome)} (${outcome.reason})`);
}

function logDeparture({ side, name, reason }: Departure): void {
  console.log(en.departure[reason](name || en.side[side]));
}

export function describeListenFailure({ code, port: failed }: ListenFailure, { port, webPort }: HostOptions): string {
  if (code === 'club-running') return `${ownerEn.listenFailure[code]()} Close that copy first.`;
  const isWeb = failed === webPort && failed !== port;
  const flag = code === 'no-such-address' ? '--bind' : isWeb ? '--web-port' : '--port';
  return `${ownerEn.listenFailure[code](failed)} Choose another with ${flag}.`;
}

export async function runHost(options: HostOptions, pageDir: string): Promise<void> {
  const { dataDir, bind, port, webPort, startPacket, chat, code: wantedCode } = options;
  const joinCode = wantedCode === true ? newJoinCode() : wantedCode;
  const stores = new Stores(dataFolder(dataDir), new Backlog(problemLog()));
  finishRestore(stores.data, stores.backlog.report);
  const host = await openHost(stores, {
    venue: 'unattended',
    pairing: DEFAULT_TERMS,
    chatRule: chat,
    stayAwake: keepAwake,
    onGameEnd: logGame,
    onDeparture: logDeparture,
    prepare(hall) {
      for (const { kept } of stores.games.findResumable('unattended')) if (isTable(kept)) hall.restore(kept);
    },
    bind,
    pageDir,
    code: joinCode,
    onEntrances: (entrances) => console.log(entrances.flatMap(({ address, webLink }) => [address, webLink]).join('\n')),
    game: { port: port ?? GAME_PORT, flexible: false },
    // Its link is printed, so a web port that nobody asked for may as well be any that is free.
    web: { port: webPort ?? WEB_PORT, flexible: webPort === undefined },
    classic: { dialect: startPacket ? 'classic' : 'original', firstMove: { limitMs: FIRST_MOVE_MS, schedule } },
  });
  if (!host.ok) return fail(describeListenFailure(host.error, options));
  if (joinCode) console.log(`Join code: ${joinCode}`);
  host.value.doors.announce({ name: '', hasSeat: true, needsCode: joinCode !== undefined, terms: DEFAULT_TERMS });

  closeOnSignal(() => {
    host.value.close('stopping');
    return stores.close();
  }, stores.backlog);
}
