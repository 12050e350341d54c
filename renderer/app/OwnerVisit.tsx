import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import type { Game } from '../../shared/rules/game';
import type { Move } from '../../shared/rules/position';
import { Invitation } from '../parts/Invitation';
import { useOrganiser } from '../screens/console/Organiser';
import { describeNoAnswer, requestFor } from '../services/engine';
import { useOwner } from '../services/owner';
import { need } from '../services/services';
import { useTableStore } from '../services/visit';
import { useStrings } from '../ui/settings';
import { EngineTrouble, SilentHost, SoughtGame } from './Troubles';
import { VisitScreens } from './VisitScreens';

const HINT_MS = 1000;

/** The visit's screens, with what only the owner's window has to add to them. */
export function OwnerVisit(): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { session, console: club } = useOwner().state;
  const rules = useTableStore(({ view }) => view.table?.terms.rules ?? null);
  const organiser = useOrganiser(club);
  if (!session) return null;

  async function ask({ start, plies }: Game): Promise<Move | string> {
    const answer = await need('engine').think(requestFor({ start, moves: plies, rules }, HINT_MS));
    return answer.ok ? answer.value.best : describeNoAnswer(strings, answer.error);
  }

  return (
    <VisitScreens
      organiser={organiser}
      invitation={<Invitation entrances={session.entrances} code={session.code} />}
      hints={session.hasComputer ? { label: strings.computer.askHint, ask } : undefined}
      notices={
        session.joinedAddress ? (
          <SilentHost />
        ) : (
          <>
            <EngineTrouble />
            <SoughtGame />
          </>
        )
      }
    />
  );
}
