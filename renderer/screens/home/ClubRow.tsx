import type { ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { SavedClub } from '../../../shared/owner/api';
import { Disc } from '../../board/Disc';
import { Row } from '../../parts/Rows';
import { useOpening } from '../../parts/use-opening';
import { ADDRESS } from '../../services/addresses';
import { useOwner } from '../../services/owner';
import { useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';

const PICTURE = <Disc side="red" role="advisor" />;

function Closed({ club: { settings, hasEvent } }: { readonly club: SavedClub }): ReactNode {
  const {
    console: { hosting },
    hall,
  } = useStrings(CONSOLE_STRINGS, HALL_STRINGS);
  const { api } = useOwner();
  const { start, isOpening, notice } = useOpening((anyPort) => api.hostClub({ settings, anyPort }));
  return (
    <Row picture={PICTURE} title={settings.name || hall.unnamed} hint={hasEvent ? hosting.hasEvent : hosting.yours}>
      {notice}
      <Button disabled={isOpening} onClick={start}>
        {hosting.open}
      </Button>
    </Row>
  );
}

/** The club that this window is in, or else its own, to open again. */
export function ClubRow(): ReactNode {
  const {
    console: { hosting },
    hall,
  } = useStrings(CONSOLE_STRINGS, HALL_STRINGS);
  const { savedClub, console: own, session } = useOwner().state;
  const visited = useTableStore(({ view }) => view.club);
  if (!visited) return savedClub && <Closed club={savedClub} />;
  return (
    <Row
      picture={PICTURE}
      title={(own ? savedClub?.settings.name : visited.hall?.name) || hall.unnamed}
      hint={own ? `${hosting.yours} · ${hosting.tableCount(own.tables.length)}` : session?.joinedAddress}
    >
      <Button onClick={() => goTo(ADDRESS.club)}>{hosting.enter}</Button>
    </Row>
  );
}
