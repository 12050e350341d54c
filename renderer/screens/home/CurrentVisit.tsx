import type { ReactNode } from 'react';
import { showVisit } from '../../services/addresses';
import { useHas } from '../../services/services';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';

export function CurrentVisit(): ReactNode {
  const { table } = useStrings();
  return (
    useHas('visit') && (
      <Button primary onClick={() => showVisit()}>
        {table.backToGame}
      </Button>
    )
  );
}
