import { en } from '../../shared/i18n/en';
import { GAME_PORT, WEB_PORT } from '../../shared/protocol/packets';
import { resultOf } from '../../shared/records/pgn';
import { START } from '../../shared/rules/position';
import type { Departure } from '../../shared/table/state';
import type { Table } from '../../shared/table/table';
import { Hall } from '../hall/hall';
import { openDoors } from '../net/doors';
import { dataFolder } from '../storage/data-folder';
import { GameFiles } from '../storage/game-files';
import { schedule } from '../system';
import type { HostOptions } from './program';
import { closeOnSignal, fail, warn } from './terminal';

const FIRST_MOVE_MS = 2 * 60_000;

function logGame({ id, outcome, seats }: Table): void {
  const [red, black] = [seats.red?.name || en.side.red, seats.black?.name || en.side.black];
  if (outcome) console.log(`Table ${id}: ${red} v ${black}, ${resultOf(outcome)} (${outcome.reason})`);
}

function logDeparture({ side, name, reason }: Departure): void {
  console.log(en.departure[reason](name || en.side[side]));
}

export async function runHost(
  { dataDir, bind, port, webPort, startPacket }: HostOptions,
  pageDir: string,
): Promise<void> {
  const games = new GameFiles(dataFolder(dataDir).games, ({ code, path }) => warn(en.problem[code](path)));
  const hall = new Hall({
    pairing: { start: START, unattended: true },
    schedule,
    onGameEnd(table) {
      games.file(table);
      logGame(table);
    },
    onDeparture: logDeparture,
  });
  const doors = await openDoors(hall, {
    bind,
    pageDir,
    game: { port: port ?? GAME_PORT, flexible: false },
    // Its link is printed, so a web port that nobody asked for may as well be any that is free.
    web: { port: webPort ?? WEB_PORT, flexible: webPort === undefined },
    classic: { manner: startPacket ? 'classic' : 'original', firstMove: { limitMs: FIRST_MOVE_MS, schedule } },
  });
  if (!doors.ok) {
    const { code, port: failed } = doors.error;
    const flag = code === 'no-such-address' ? '--bind' : failed === (port ?? GAME_PORT) ? '--port' : '--web-port';
    return fail(`${en.listenFailure[code](failed)} Choose another with ${flag}.`);
  }

  closeOnSignal(() => {
    doors.value.close();
    hall.close();
    return games.settled();
  });
  console.log(doors.value.entrances.flatMap(({ address, webLink }) => [address, webLink]).join('\n'));
}
