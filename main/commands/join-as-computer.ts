import type { Level } from '../../shared/engine/answers';
import { Computer } from '../../shared/guest/computer';
import { part } from '../../shared/guest/parting';
import { en } from '../../shared/i18n/en';
import { describeJoinFailure } from '../../shared/i18n/owner/describe';
import { en as ownerEn } from '../../shared/i18n/owner/en';
import { describeEngineFault } from '../../shared/i18n/study/describe';
import { en as studyEn } from '../../shared/i18n/study/en';
import type { JoinFailure } from '../../shared/owner/api';
import { codeInLink } from '../../shared/protocol/join-code';
import { isWatching, resultOf } from '../../shared/rooms/game/state';
import { Engines } from '../engine/engines';
import { dial } from '../net/dial';
import { parseTypedAddress } from '../net/typed-address';
import type { FarEnd } from '../owner/far-end';
import { approachHost } from '../owner/join';
import { Stores } from '../owner/stores';
import { Backlog } from '../storage/backlog';
import { dataFolder } from '../storage/data-folder';
import { newToken, systemTime } from '../system/system';
import type { CommonOptions } from './program';
import { closeOnSignal, fail, problemLog } from './terminal';

const STRINGS = { ...en, ...ownerEn };

/** How long it goes on looking for a host that has gone. */
const GIVE_UP_MS = 60_000;

/** Plays one game with no window, and prints its result. */
export function joinAsComputer(
  typed: string,
  level: Level,
  { bind, dataDir }: CommonOptions,
  engineFolder: string,
): void {
  const parsed = parseTypedAddress(typed);
  if (!parsed.ok) return fail(describeJoinFailure(STRINGS, parsed.error, typed));
  let endpoint = parsed.value;
  const stores = new Stores(dataFolder(dataDir), new Backlog(problemLog()));
  const engines = new Engines(engineFolder);
  let farEnd: FarEnd | undefined;
  let isDone = false;
  let patience: NodeJS.Timeout | undefined;

  const exit = closeOnSignal(async () => {
    isDone = true;
    const parting = part(computer.visit, 'ended', systemTime.now());
    farEnd?.close(parting, 'leaving');
    engines.close();
    await stores.close();
  }, stores.backlog);

  function finish(failure?: string): void {
    if (isDone) return;
    isDone = true;
    if (failure) fail(failure);
    // A classic peer has yet to be sent the last move.
    setImmediate(exit);
  }
  const refused = (failure: JoinFailure): void => finish(describeJoinFailure(STRINGS, failure, typed));

  function follow(): void {
    farEnd?.follow?.();
    const { view, connection } = computer.visit;
    if (view.table && isWatching(view.table)) return refused('full');
    if (view.cannotPlay) return refused('too-old');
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
    opponent: engines.opponent,
    time: systemTime,
    redial: (done) => void dial(endpoint, bind).then((wire) => done(wire.ok ? wire.value : undefined)),
    onFault: (fault) => finish(describeEngineFault(studyEn, fault)),
    onChange: follow,
  });

  approachHost(endpoint, {
    bind,
    onFailure: refused,
    onReached(host) {
      endpoint = host.endpoint;
      farEnd = host.enter(computer.visit, stores.games, { venue: 'this-screen' });
    },
  });
}
