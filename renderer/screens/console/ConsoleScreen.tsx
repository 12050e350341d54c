import '../../parts/hall-notices.css';
import '../../parts/listing.css';
import './console.css';
import './teaching.css';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { isInAnyOrder, roundCountOf, stageOf } from '../../../shared/club/tournament/tournament';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import { ApplicantNotice } from '../../parts/ApplicantNotice';
import { describeEvent } from '../../parts/club-words';
import { ADDRESS, withId } from '../../services/addresses';
import { usePersonal } from '../../services/personal';
import { goTo } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { EventTab } from './EventTab';
import { LessonsTab } from './LessonsTab';
import { useOrderFault } from './orders';
import { Calls, PairAll, PauseAll } from './Organiser';
import { PeopleTab } from './PeopleTab';
import { PlayersTab } from './PlayersTab';
import { RoundsTab } from './RoundsTab';
import { StandingsTab } from './StandingsTab';
import { TablesTab } from './TablesTab';
import { WorkTab } from './WorkTab';

const TABS = ['people', 'lessons', 'work', 'event', 'players', 'rounds', 'standings', 'tables'] as const;
type Tab = (typeof TABS)[number];
const OF_TOURNAMENT: readonly Tab[] = ['players', 'rounds', 'standings'];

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
  const text = useStrings(CONSOLE_STRINGS).console;
  const { hall } = useStrings(HALL_STRINGS);
  const isTeaching = usePersonal(({ lesson }) => Boolean(lesson));
  const tournament = club.event?.tournament;
  const tabs = TABS.filter((each) => tournament ?? !OF_TOURNAMENT.includes(each));
  const wanted = tabs.find((each) => each === named);
  const clearFault = (): void => useOrderFault.setState(null, true);

  function show(tab: Tab | undefined): void {
    clearFault();
    goTo(tab ? withId(ADDRESS.console, tab) : ADDRESS.console, { replace: true });
  }

  return (
    <Page title={text.title} className={isTeaching && wanted === 'lessons' ? 'console teaching' : 'console'}>
      {/* It is chosen once, so that the screen does not change under the organiser's hand. */}
      {!wanted && <Redirect to={withId(ADDRESS.console, isTeaching ? 'lessons' : busiestTab(club))} replace />}
      {tournament && wanted !== 'people' && wanted !== 'lessons' && wanted !== 'work' && (
        <p className="event-line">
          {describeEvent(hall, {
            name: tournament.name,
            stage: stageOf(tournament),
            isAnyOrder: isInAnyOrder(tournament),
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
        <PairAll club={club} onPaired={() => show('tables')} />
        <PauseAll club={club} />
      </div>
      <div className="hall-notices" aria-live="polite">
        <ApplicantNotice />
        <Calls club={club} />
      </div>
      {wanted === 'people' && <PeopleTab club={club} />}
      {wanted === 'lessons' && <LessonsTab club={club} />}
      {wanted === 'work' && <WorkTab club={club} />}
      {wanted === 'event' && <EventTab club={club} onDone={() => show(undefined)} />}
      {wanted === 'tables' && <TablesTab club={club} />}
      {tournament && wanted === 'players' && <PlayersTab club={club} tournament={tournament} />}
      {tournament && wanted === 'rounds' && <RoundsTab club={club} tournament={tournament} />}
      {tournament && wanted === 'standings' && <StandingsTab tournament={tournament} />}
    </Page>
  );
}
