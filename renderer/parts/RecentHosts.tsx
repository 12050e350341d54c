import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { afterLeaving } from '../services/leaving';
import { useOwner } from '../services/owner';
import { Button } from '../ui/Button';
import { useStrings } from '../ui/settings';
import { Row, Rows } from './Rows';

export function RecentHosts(): ReactNode {
  const { home, join } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { api, state } = useOwner();
  if (state.recentHosts.length === 0) return null;
  return (
    <Rows title={home.recent}>
      {state.recentHosts.map((address) => (
        <Row key={address} title={address}>
          <Button quiet onClick={() => void api.forgetHost(address)}>
            {home.forget}
          </Button>
          <Button onClick={() => afterLeaving(() => void api.join({ address }))}>{join.action}</Button>
        </Row>
      ))}
    </Rows>
  );
}
