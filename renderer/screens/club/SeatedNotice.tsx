import type { ReactNode } from 'react';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { ADDRESS } from '../../services/addresses';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

/** No news of the hall comes to someone at a table, so this stands where the hall would. */
export function SeatedNotice(): ReactNode {
  const { hall, table } = useStrings(HALL_STRINGS);
  const isSeated = useTableStore(({ view }) => view.club?.place.isAtTable === true && view.cannotPlay === null);
  const back = (
    <Button primary onClick={() => goTo(ADDRESS.table)}>
      {table.backToGame}
    </Button>
  );
  return isSeated && <Notice actions={back}>{hall.seated}</Notice>;
}
