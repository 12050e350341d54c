import './shell.css';
import { GraduationCap, Grid3x3, Library, Settings, Swords, Users, type LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { isOnlySeated } from '../../shared/guest/view';
import { phaseOf } from '../../shared/rooms/game/state';
import { isYourMove } from '../parts/table-words';
import { ADDRESS, isBoard, isWithin } from '../services/addresses';
import { useHas } from '../services/services';
import { useConnection, useIsInClub, useTableStore } from '../services/visit';
import { useAddress } from '../ui/navigation';
import { useStrings } from '../ui/settings';

interface SectionProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly to: string;
  readonly isCurrent: boolean;
  readonly className?: string | undefined;
}

const Section = memo(function Section({ icon: Icon, label, to, isCurrent, className }: SectionProps): ReactNode {
  return (
    <Link to={to} className={className} aria-current={isCurrent && 'page'}>
      <Icon aria-hidden />
      {label}
    </Link>
  );
});

function Sections({ address }: { readonly address: string }): ReactNode {
  const { sections: text, settings } = useStrings();
  const [hasVisit, hasGames, canHost, isInClub] = [useHas('visit'), useHas('ownGames'), useHas('owner'), useIsInClub()];
  const hasTable = useTableStore(({ view }) => view.table !== null) && hasVisit;
  const isConnected = useConnection().state === 'connected';
  const isCalled =
    useTableStore(({ view }) => isYourMove(view.table) && !isOnlySeated(view)) &&
    isConnected &&
    address !== ADDRESS.table;
  /** It leads to the first address, and is lit within any of them. */
  const at = (to: string, ...others: string[]): Pick<SectionProps, 'to' | 'isCurrent'> => ({
    to,
    isCurrent: isWithin(address, to, ...others),
  });
  return (
    <nav className="sections" aria-label={text.title}>
      <span className="logo" aria-hidden>
        楚河
      </span>
      <Section icon={Swords} label={text.play} {...at(ADDRESS.home, ADDRESS.host, ADDRESS.join, ADDRESS.computer)} />
      <Section icon={GraduationCap} label={text.learn} {...at(ADDRESS.learn)} />
      {hasGames && (
        <Section
          icon={Library}
          label={text.games}
          {...at(ADDRESS.games, ADDRESS.board, ADDRESS.editor, ADDRESS.together)}
        />
      )}
      {(canHost || isInClub) && <Section icon={Users} label={text.club} {...at(ADDRESS.club)} />}
      {hasTable && (
        <Section
          icon={Grid3x3}
          label={isCalled ? text.yourMove : text.table}
          className={isCalled ? 'calling' : undefined}
          {...at(ADDRESS.table)}
        />
      )}
      <Section icon={Settings} label={settings.title} className="foot" {...at(ADDRESS.settings)} />
    </nav>
  );
}

/** The sections, as a rail beside the screen or as tabs under it. */
export function Shell({ children }: { readonly children: ReactNode }): ReactNode {
  const address = useAddress();
  const hasGame = useTableStore(({ view: { table, lastEnded }, dismissedGameId }) =>
    Boolean(table && (phaseOf(table) !== 'waiting' || (lastEnded && lastEnded.gameId !== dismissedGameId))),
  );
  const showsBoard = address === ADDRESS.table ? hasGame : isBoard(address) || isWithin(address, ADDRESS.solve);
  const isWall = address === ADDRESS.wall;
  return (
    <div className={isWall ? 'shell bare' : showsBoard ? 'shell around-board' : 'shell'}>
      {!isWall && <Sections address={address} />}
      {children}
    </div>
  );
}
