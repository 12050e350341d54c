import type { ReactNode } from 'react';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { START } from '../../../shared/rules/position';
import { Disc } from '../../board/Disc';
import { HomePage } from '../../parts/HomePage';
import { LearnCards } from '../../parts/LearnCards';
import { LinkRow, Row, Rows } from '../../parts/Rows';
import { WorkRows } from '../../parts/WorkRows';
import { need, useService } from '../../services/services';
import { beginStudy, recordFrom } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { ComputerRow } from './ComputerRow';
import { SavedGames } from './SavedGames';
import { useLead } from './use-lead';

function ServingHostRow(): ReactNode {
  const { browser: text, hall } = useStrings(BROWSER_STRINGS, HALL_STRINGS);
  const host = useService('servingHost');
  // An open table leads Home, and has the button that matters.
  const hasTable = useTableStore(({ view }) => view.table !== null);
  if (!host) return null;
  const title = host.clubName === undefined ? text.hostTable : host.clubName || hall.unnamed;
  return (
    <Rows>
      <Row picture={<Disc side="red" role="general" />} title={title} hint={text.hostStates[host.state]}>
        <Button primary={host.state !== 'silent' && !hasTable} onClick={host.enter}>
          {text.go}
        </Button>
      </Row>
    </Rows>
  );
}

/** Home on a device that cannot host. */
export function HomeScreen(): ReactNode {
  const { browser: text, home } = useStrings(OWNER_STRINGS, BROWSER_STRINGS);
  const { lead, others } = useLead(text.needsNoNetwork);
  return (
    <HomePage lead={lead}>
      <ServingHostRow />
      <WorkRows />
      <Rows>
        <ComputerRow />
        <LinkRow
          picture={<Disc side="red" role="pawn" />}
          title={text.onThisScreen}
          hint={text.twoPlayers}
          onClick={() => need('hotSeat').play(DEFAULT_TERMS)}
        />
        <LinkRow
          picture={<Disc side="red" role="chariot" />}
          title={home.board}
          hint={home.boardHint}
          onClick={() => inBackground(beginStudy(recordFrom(START)))}
        />
      </Rows>
      <LearnCards />
      <SavedGames games={others} />
    </HomePage>
  );
}
