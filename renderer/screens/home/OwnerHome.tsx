import './home.css';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../../../shared/i18n/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { Role } from '../../../shared/rules/pieces';
import type { Side } from '../../../shared/rules/sides';
import { Disc } from '../../board/Disc';
import { NearbyGames } from '../../parts/NearbyGames';
import { RecentHosts } from '../../parts/RecentHosts';
import { runCommand } from '../../ui/commands';
import { useLanguage, useSetting, useStrings } from '../../ui/settings';
import { CurrentVisit } from './CurrentVisit';
import { SavedClub } from './SavedClub';
import { SavedGames } from './SavedGames';

interface WayProps {
  readonly command: 'host' | 'join' | 'play-here' | 'computer' | 'library' | 'help';
  readonly side: Side;
  readonly piece: Role;
  readonly title: string;
  readonly hint: string;
}

function Way({ command, side, piece, title, hint }: WayProps): ReactNode {
  return (
    <button type="button" className="card way" onClick={() => runCommand(command)}>
      <Disc side={side} role={piece} />
      <span>
        <strong>{title}</strong>
        <span className="soft">{hint}</span>
      </span>
    </button>
  );
}

export function OwnerHome(): ReactNode {
  const { home, settings, guide, library, computer } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const links = [useSetting('name') || settings.addName, LANGUAGE_NAMES[useLanguage()], settings.title];
  return (
    <main className="page home">
      <header>
        <h1>
          <span className="logo" lang="zh">
            楚河
          </span>{' '}
          Chuhe
        </h1>
        <nav>
          {links.map((label, place) => (
            <button key={place} type="button" className="link-button" onClick={() => runCommand('settings')}>
              {label}
            </button>
          ))}
        </nav>
      </header>
      <CurrentVisit />
      <div className="ways">
        <Way command="host" side="red" piece="general" title={home.host} hint={home.hostHint} />
        <Way command="join" side="black" piece="general" title={home.join} hint={home.joinHint} />
        <Way command="play-here" side="red" piece="pawn" title={home.playHere} hint={home.playHereHint} />
        <Way command="computer" side="black" piece="horse" title={computer.play} hint={computer.hint} />
        <Way command="library" side="red" piece="chariot" title={library.title} hint={library.hint} />
        <Way command="help" side="black" piece="cannon" title={guide.title} hint={guide.hint} />
      </div>
      <SavedClub />
      <NearbyGames />
      <SavedGames />
      <RecentHosts />
    </main>
  );
}
