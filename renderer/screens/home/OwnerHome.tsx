import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { START } from '../../../shared/rules/position';
import { Disc } from '../../board/Disc';
import { HomePage } from '../../parts/HomePage';
import { NearbyRows } from '../../parts/NearbyRows';
import { RecentHosts } from '../../parts/RecentHosts';
import { LinkRow, Row, Rows } from '../../parts/Rows';
import { ADDRESS } from '../../services/addresses';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { runCommand } from '../../ui/commands';
import { later } from '../../ui/later';
import { goTo } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';
import { ClubRow } from './ClubRow';
import { ComputerRow } from './ComputerRow';
import { HostRow } from './HostRow';
import { SavedGames } from './SavedGames';
import { useLead } from './use-lead';

// The puzzles, and the study board's own code, would hold up the first paint.
const LearnCards = later(async () => (await import('../../parts/LearnCards')).LearnCards);

async function openNewBoard(): Promise<void> {
  const { beginStudy, recordFrom } = await import('../../services/study');
  await beginStudy(recordFrom(START));
}

export function OwnerHome(): ReactNode {
  const { home } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { lead, others } = useLead();
  return (
    <HomePage lead={lead}>
      <Rows title={home.together} isLive>
        <HostRow />
        <ClubRow />
        <Row>
          <Button onClick={() => goTo(ADDRESS.join)}>{home.join}</Button>
          <Button onClick={() => runCommand('play-here')}>{home.playHere}</Button>
        </Row>
        {/* These come and go, so they stand below what a hand may be on its way to. */}
        <NearbyRows />
      </Rows>
      <Rows title={home.alone}>
        <ComputerRow />
        <LinkRow
          picture={<Disc side="red" role="chariot" />}
          title={home.board}
          hint={home.boardHint}
          onClick={() => inBackground(openNewBoard())}
        />
      </Rows>
      <LearnCards />
      <SavedGames games={others} />
      <RecentHosts />
    </HomePage>
  );
}
