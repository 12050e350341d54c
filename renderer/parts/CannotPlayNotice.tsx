import type { ReactNode } from 'react';
import { useTableStore } from '../services/visit';
import { Notice } from '../ui/Notice';
import { useStrings } from '../ui/settings';

export function CannotPlayNotice(): ReactNode {
  const { join } = useStrings();
  const cannotPlay = useTableStore(({ view }) => view.cannotPlay);
  return (
    cannotPlay && (
      <Notice warning>
        <p>{join.cannotPlay}</p>
        <p>{cannotPlay.webLink}</p>
      </Notice>
    )
  );
}
