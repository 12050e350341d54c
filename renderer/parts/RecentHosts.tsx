import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { OWNER_STRINGS } from '../../shared/i18n/owner/languages';
import { STUDY_STRINGS } from '../../shared/i18n/study/languages';
import { afterLeaving } from '../services/leaving';
import { useOwner } from '../services/owner';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { useStrings } from '../ui/settings';

export function RecentHosts(): ReactNode {
  const { home, join } = useStrings(STUDY_STRINGS, OWNER_STRINGS);
  const { api, state } = useOwner();
  if (state.recentHosts.length === 0) return null;
  return (
    <section className="listing">
      <h2>{home.recent}</h2>
      <ul className="card">
        {state.recentHosts.map((address) => (
          <li key={address}>
            <strong>{address}</strong>
            <IconButton icon={X} label={home.forget} onClick={() => void api.forgetHost(address)} />
            <Button onClick={() => afterLeaving(() => void api.join({ address }))}>{join.action}</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
