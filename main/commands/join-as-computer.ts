import type { Level } from '../../shared/engine/answers';
import { en } from '../../shared/i18n/en';
import { describeJoinFailure } from '../../shared/i18n/owner/describe';
import { en as ownerEn } from '../../shared/i18n/owner/en';
import { describeEngineFault } from '../../shared/i18n/study/describe';
import { en as studyEn } from '../../shared/i18n/study/en';
import { resultOf } from '../../shared/journal/played';
import type { JoinFailure } from '../../shared/owner/api';
import { codeInLink } from '../../shared/protocol/join-code';
import { isWatching } from '../../shared/rooms/game/state';
import { askGamePort, dial } from '../net/dial';
import { parseTypedAddress } from '../net/typed-address';
import { joinHost, part, type Venue } from '../owner/venues';
import { Backlog } from '../storage/backlog';
import { dataFolder } from '../storage/data-folder';
import { GameStore } from '../storage/game-store';
import { newToken } from '../system/system';
import { Computer } from '../uci/computer';
import { Engines } from '../uci/engines';
import type { CommonOptions } from './program';
import { closeOnSignal, fail, problemLog } from './terminal';

const STRINGS = { ...en, ...ownerEn };

/** How long it goes on looking for a host that has gone. */
const GIVE_UP_MS = 60_000;

/** Plays one game with no window, and prints its result. */
export async function joinAsComputer(
  typed: string,
  level: Level,
  { bind, dataDir }: CommonOptions,
  runner: string,
): Promise<void> {
  const parsed = parseTypedAddress(typed);
  if (!parsed.ok) return fail(describeJoinFailure(STRINGS, parsed.error, typed));
  let endpoint = parsed.value;
  const backlog = new Backlog(problemLog());
  const store = new GameStore(dataFolder(dataDir), backlog);
  const engines = new Engines(runner);
  let venue: Venue | undefined;
  let isDone = false;
  let patience: NodeJS.Timeout | undefined;

  const exit = closeOnSignal(async () => {
    isDone = true;
    const parting = part(computer.visit, 'ended');
    venue?.close(parting);
    engines.close();
    await store.settled();
    await backlog.close();
  }, backlog);

  function finish(failure?: string): void {
    if (isDone) return;
    isDone = true;
    if (failure) fail(failure);
    // A classic peer has yet to be sent the last move.
    setImmediate(exit);
  }
  const refused = (failure: JoinFailure): void => finish(describeJoinFailure(STRINGS, failure, typed));

  function follow(): void {
    venue?.follow?.();
    const { view, connection } = computer.visit;
    if (view.table && isWatching(view.table)) return refused('full');
    const ended = view.lastEnded;
    if (ended?.outcome && !isDone) {
      console.log(`${resultOf(ended.outcome)} (${ended.outcome.reason}), playing ${en.side[ended.you[0] ?? 'red']}`);
      return finish(ended.outcome.reason === 'unfinished' ? en.endReason.unfinished('') : undefined);
    }
    if (connection.state === 'ended') return finish(en.ending[connection.reason]);
    clearTimeout(patience);
    if (connection.state === 'reconnecting') patience = setTimeout(() => refused('closed'), GIVE_UP_MS);
  }

  const computer: Computer = new Computer({
    token: newToken(),
    code: codeInLink(typed),
    level,
    engines,
    redial: (done) => void dial(endpoint, bind).then((wire) => done(wire.ok ? wire.value : undefined)),
    onFault: (fault) => finish(describeEngineFault(studyEn, fault)),
    onChange: follow,
  });

  async function approach(mayBeWebDoor: boolean): Promise<void> {
    const wire = await dial(endpoint, bind);
    if (!wire.ok) return refused(wire.error);
    const onShut = (wasNonsense: boolean): void => {
      if (!wasNonsense || !mayBeWebDoor) return refused(wasNonsense ? 'not-a-host' : 'closed');
      void askGamePort(endpoint).then((port) => {
        endpoint = { ...endpoint, port: port ?? endpoint.port };
        return port ? approach(false) : refused('not-a-host');
      });
    };
    venue = joinHost(computer.visit, store, wire.value, { venue: 'this-screen' }, { onShut });
  }
  await approach(true);
}
