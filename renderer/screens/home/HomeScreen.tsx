import './home.css';
import type { ReactNode } from 'react';
import { useStrings } from '../../ui/settings';
import { CurrentVisit } from './CurrentVisit';

/** Home on a device that cannot host. */
export function HomeScreen(): ReactNode {
  const { common } = useStrings();
  return (
    <main className="page home">
      <h1>{common.home}</h1>
      <CurrentVisit />
    </main>
  );
}
