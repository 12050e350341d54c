import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAllStrings } from '../library/strings';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import { useOwner } from './owner';

export function RecentHosts(): ReactNode {
  const { home, join } = useAllStrings();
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
            <Button onClick={() => void api.join({ address })}>{join.action}</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
