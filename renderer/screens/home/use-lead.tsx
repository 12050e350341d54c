import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import type { SavedGame } from '../../../shared/owner/api';
import type { TableView } from '../../../shared/rooms/game/state';
import { START } from '../../../shared/rules/position';
import { Miniature } from '../../board/Miniature';
import { Lead } from '../../parts/HomePage';
import { describeResult, nearSide } from '../../parts/table-words';
import { showVisit } from '../../services/addresses';
import { useHas, useService } from '../../services/services';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useLanguage, useStrings } from '../../ui/settings';
import { captionOfTable } from './game-words';
import { Saved } from './SavedGames';

function OpenTable({ table }: { readonly table: TableView }): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const language = useLanguage();
  const { position, plies } = table.game;
  const isOver = describeResult(strings, table) !== undefined;
  return (
    <Lead
      board={<Miniature position={position} lastMove={plies.at(-1)} bottom={nearSide(table)} />}
      {...captionOfTable(strings, language, table)}
      onOpen={() => showVisit()}
    >
      <Button primary={!isOver} onClick={() => showVisit()}>
        {isOver ? strings.home.show : strings.saved.continue}
      </Button>
    </Lead>
  );
}

function Welcome({ hint }: { readonly hint: string | undefined }): ReactNode {
  const { home } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  return <Lead isIdle board={<Miniature position={START} />} title={home.tagline} hint={hint ?? home.hostHint} />;
}

/** Home leads with the table that is open, or else the latest saved game. `others` are for `SavedGames`. */
export function useLead(welcome?: string): { readonly lead: ReactNode; readonly others: readonly SavedGame[] } {
  const table = useTableStore(({ view }) => view.table);
  const hasVisit = useHas('visit');
  const saved = useService('savedGames')?.games ?? [];
  if (table && hasVisit) return { lead: <OpenTable table={table} />, others: saved };
  const [latest, ...others] = saved;
  return { lead: latest ? <Saved key={latest.id} game={latest} leads /> : <Welcome hint={welcome} />, others };
}
