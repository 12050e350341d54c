import type { ReactNode } from 'react';
import { DEFAULT_TERMS } from '../../shared/rooms/game/terms';
import { ADDRESS } from '../services/addresses';
import { guardVisit, leaveForHome } from '../services/leaving';
import { useOwner } from '../services/owner';
import { need } from '../services/services';
import { useCommands } from '../ui/commands';
import { goTo } from '../ui/navigation';
import { toggleSound } from '../ui/settings';
import { useUnsavedQuestion } from './Troubles';

/** Answers the native menus and the window's close button, whichever screen is showing. */
export function OwnerMenus(): ReactNode {
  const { api } = useOwner();
  const [guardUnsaved, question] = useUnsavedQuestion();

  function quit(game: 'kept' | 'ended'): void {
    if (game === 'ended') void api.leave(game);
    void api.quit();
  }

  useCommands({
    home: leaveForHome,
    host: () => goTo(ADDRESS.host),
    computer: () => goTo(ADDRESS.computer),
    join: () => goTo(ADDRESS.join),
    'play-here': () => need('hotSeat').play(DEFAULT_TERMS),
    library: () => goTo(ADDRESS.games),
    open: () => void import('../services/importing').then(({ chooseFiles }) => chooseFiles('files')),
    settings: () => goTo(ADDRESS.settings),
    help: () => goTo(ADDRESS.learn),
    mute: toggleSound,
    quit: () => guardUnsaved(() => guardVisit(quit, 'quit')),
  });
  return question;
}
