import type { ReactNode } from 'react';
import { useOpening, type OpenDoors } from '../../parts/use-opening';
import { Button } from '../../ui/Button';

interface StartProps {
  readonly label: string;
  /** Missing while the form is not ready. */
  readonly open: OpenDoors | undefined;
}

export function Start({ label, open }: StartProps): ReactNode {
  const { start, isOpening, notice } = useOpening(open);
  return (
    <>
      {notice}
      <Button primary disabled={isOpening || !open} onClick={start}>
        {label}
      </Button>
    </>
  );
}
