import './console.css';
import { useState, type ReactNode } from 'react';
import { roundCountOf, stageOf } from '../../shared/club/tournament/tournament';
import type { ConsoleState } from '../../shared/owner/club';
import { describeEvent, useHallStrings } from '../hall/strings';
import { closeCover } from '../home/covers';
import { ApplicantNotice } from '../table/Guests';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Page } from '../ui/Page';
import { useStrings } from '../ui/settings';
import { EventTab } from './EventTab';
import { FloorTab } from './FloorTab';
import { useOrderFault } from './orders';
import { Calls, PauseAll } from './Organiser';
import { PlayersTab } from './PlayersTab';
import { RoundsTab } from './RoundsTab';
import { StandingsTab } from './StandingsTab';
import { useConsoleStrings } from './strings';

const TABS = ['event', 'players', 'rounds', 'standings', 'floor'] as const;
type Tab = (typeof TABS)[number];

/** Where the organiser has work to do. */
function busiestTab({ event, tables }: ConsoleState): Tab {
  if (!event) return tables.length > 0 ? 'floor' : 'event';
  const { tournament } = event;
  if (stageOf(tournament) === 'finished') return 'standings';
  return tournament.rounds.length > 0 || tournament.draft ? 'rounds' : 'players';
}

export function ConsoleScreen({ club }: { readonly club: ConsoleState }): ReactNode {
  const { common } = useStrings();
  const text = useConsoleStrings();
  const hall = useHallStrings();
  const fault = useOrderFault();
  const [wanted, setWanted] = useState<Tab>();
  const tournament = club.event?.tournament;
  const tabs = TABS.filter((each) => tournament ?? (each === 'event' || each === 'floor'));
  // It is chosen once, so that the screen does not change under the organiser's hand.
  if (!wanted || !tabs.includes(wanted)) setWanted(busiestTab(club));
  const clearFault = (): void => useOrderFault.setState(null, true);

  function show(tab: Tab | undefined): void {
    clearFault();
    setWanted(tab);
  }

  return (
    <Page title={text.title} className="console" onBack={closeCover}>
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
      {wanted === 'floor' && <FloorTab club={club} />}
      {tournament && wanted === 'players' && <PlayersTab club={club} tournament={tournament} />}
      {tournament && wanted === 'rounds' && <RoundsTab club={club} tournament={tournament} />}
      {tournament && wanted === 'standings' && <StandingsTab tournament={tournament} />}
    </Page>
  );
}
