import '../../parts/hall-notices.css';
import '../../parts/listing.css';
import './console.css';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { roundCountOf, stageOf } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { ApplicantNotice } from '../../parts/ApplicantNotice';
import { describeEvent } from '../../parts/club-words';
import { ADDRESS, withId } from '../../services/addresses';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { EventTab } from './EventTab';
import { useOrderFault } from './orders';
import { Calls, PauseAll } from './Organiser';
import { PlayersTab } from './PlayersTab';
import { RoundsTab } from './RoundsTab';
import { StandingsTab } from './StandingsTab';
import { TablesTab } from './TablesTab';

const TABS = ['event', 'players', 'rounds', 'standings', 'tables'] as const;
type Tab = (typeof TABS)[number];

/** Where the organiser has work to do. */
function busiestTab({ event, tables }: ConsoleState): Tab {
  if (!event) return tables.length > 0 ? 'tables' : 'event';
  const { tournament } = event;
  if (stageOf(tournament) === 'finished') return 'standings';
  return tournament.rounds.length > 0 || tournament.draft ? 'rounds' : 'players';
}

export function ConsoleScreen({
  club,
  tab: named,
}: {
  readonly club: ConsoleState;
  readonly tab: string | undefined;
}): ReactNode {
  const { common } = useStrings();
  const text = useStrings(CONSOLE_STRINGS).console;
  const { hall } = useStrings(HALL_STRINGS);
  const fault = useOrderFault();
  const tournament = club.event?.tournament;
  const tabs = TABS.filter((each) => tournament ?? (each === 'event' || each === 'tables'));
  const wanted = tabs.find((each) => each === named);
  const clearFault = (): void => useOrderFault.setState(null, true);

  function show(tab: Tab | undefined): void {
    clearFault();
    goTo(tab ? withId(ADDRESS.console, tab) : ADDRESS.console, { replace: true });
  }

  return (
    <Page title={text.title} className="console">
      {/* It is chosen once, so that the screen does not change under the organiser's hand. */}
      {!wanted && <Redirect to={withId(ADDRESS.console, busiestTab(club))} replace />}
      {tournament && (
        <p className="event-line">
          {describeEvent(hall, {
            name: tournament.name,
            stage: stageOf(tournament),
            round: tournament.rounds.length,
            roundCount: roundCountOf(tournament),
          })}
        </p>
      )}
      <div className="console-bar tabs">
        <nav>
          {tabs.map((tab) => (
            <button key={tab} type="button" className="tab" aria-pressed={tab === wanted} onClick={() => show(tab)}>
              {text.tabs[tab]}
            </button>
          ))}
        </nav>
        <PauseAll club={club} />
      </div>
      <div className="hall-notices" aria-live="polite">
        {fault && (
          <Notice warning actions={<Button onClick={clearFault}>{common.close}</Button>}>
            {text.fault[fault]}
          </Notice>
        )}
        <ApplicantNotice />
        <Calls club={club} />
      </div>
      {wanted === 'event' && <EventTab club={club} onDone={() => show(undefined)} />}
      {wanted === 'tables' && <TablesTab club={club} />}
      {tournament && wanted === 'players' && <PlayersTab club={club} tournament={tournament} />}
      {tournament && wanted === 'rounds' && <RoundsTab club={club} tournament={tournament} />}
      {tournament && wanted === 'standings' && <StandingsTab tournament={tournament} />}
    </Page>
  );
}
