// The engine and the computer of a browser, which cost its host nothing.
import { IN_GAME, type EngineFault, type Level, type Searcher } from '../../shared/engine/answers';
import { Opponent } from '../../shared/engine/opponent';
import { thinkingWith } from '../../shared/engine/requests';
import { Computer } from '../../shared/guest/computer';
import { offersEngine } from '../../shared/guest/view';
import type { ComputerRequest } from '../../shared/owner/api';
import { err } from '../../shared/result';
import { CAN_RUN_ENGINE, pageEngine } from '../services/in-browser/engine';
import { isLiveGameMarked } from '../services/live-game';
import { provide, useServices, type ComputerService } from '../services/services';
import { useTableStore } from '../services/visit';
import { pageTime } from '../ui/time';

/** A game against the computer may have been open in this tab before one against a person began in another. */
const playingEngine: Searcher = {
  warmUp: () => pageEngine.warmUp(),
  search: async (search, signal) => (isLiveGameMarked() ? err(IN_GAME) : pageEngine.search(search, signal)),
};

const opponent = new Opponent(
  () => playingEngine,
  (limit) => Math.floor(Math.random() * limit),
);

function isScreensGameWithPerson(): boolean {
  const { visit } = useServices.getState();
  return visit !== undefined && visit.connection.state !== 'ended' && !offersEngine(useTableStore.getState().view);
}

function changeComputer(change: Partial<ComputerService>): void {
  const { computer } = useServices.getState();
  if (computer) provide({ computer: { ...computer, ...change } });
}

export function forgetFault(): void {
  changeComputer({ fault: null });
}

/** While it cannot move, `holdClocks` has its table's stopped. */
export function newComputer(token: string, level: Level, holdClocks: (isOn: boolean) => void): Computer {
  function retry(): void {
    forgetFault();
    holdClocks(false);
    computer.tryAgain();
  }
  function onFault(fault: EngineFault): void {
    holdClocks(true);
    changeComputer({ fault, retry });
  }
  const computer: Computer = new Computer({ token, level, opponent, time: pageTime, onFault });
  return computer;
}

export function provideComputer(play: (request: ComputerRequest) => void): void {
  provide({
    engine: { think: thinkingWith(pageEngine, () => isScreensGameWithPerson() || isLiveGameMarked()) },
    computer: {
      play,
      // A game on this very screen is asked about when it is left.
      obstacle: () =>
        !CAN_RUN_ENGINE
          ? { code: 'unsupported', detail: '' }
          : isLiveGameMarked() && !isScreensGameWithPerson()
            ? IN_GAME
            : undefined,
      fault: null,
      retry: forgetFault,
    },
  });
}
