import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { FIRST_HOSTING } from '../../../shared/owner/hosting';
import { Disc } from '../../board/Disc';
import { Row } from '../../parts/Rows';
import { describeTermsBriefly } from '../../parts/terms-words';
import { useOpening } from '../../parts/use-opening';
import { ADDRESS } from '../../services/addresses';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { goTo } from '../../ui/navigation';
import { useStrings } from '../../ui/settings';

/** Hosts on the last terms in one press. */
export function HostRow(): ReactNode {
  const strings = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { home, host } = strings;
  const { api, state } = useOwner();
  const hosting = state.lastHosting ?? FIRST_HOSTING;
  const { start, isOpening, notice } = useOpening((anyPort) => api.host({ ...hosting, anyPort }));
  const terms = [
    ...(hosting.originalOpponent ? [host.original] : describeTermsBriefly(strings, hosting.terms)),
    ...(hosting.side === 'black' && !hosting.level ? [strings.waiting.youPlay(strings.side.black)] : []),
    ...(hosting.level ? [strings.computer.takesSeat] : []),
    ...(hosting.needsCode ? [strings.nearby.needsCode] : []),
  ].join(' · ');
  return (
    <Row
      picture={<Disc side="red" role="general" />}
      title={home.host}
      hint={state.lastHosting ? home.asLastTime(terms) : terms}
    >
      {notice}
      <Button quiet onClick={() => goTo(ADDRESS.host)}>
        {strings.terms.change}
      </Button>
      <Button primary disabled={isOpening} onClick={start}>
        {home.hostNow}
      </Button>
    </Row>
  );
}
