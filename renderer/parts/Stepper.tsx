import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/IconButton';
import { useStrings } from '../ui/settings';

interface StepperProps {
  readonly ply: number;
  readonly plies: number;
  readonly goTo: (ply: number) => void;
  /** Goes in the middle. */
  readonly children?: ReactNode;
}

export function Stepper({ ply, plies, goTo, children }: StepperProps): ReactNode {
  const text = useStrings().table;
  return (
    <div className="stepper">
      <IconButton icon={ChevronFirst} label={text.first} disabled={ply === 0} onClick={() => goTo(0)} />
      <IconButton icon={ChevronLeft} label={text.previous} disabled={ply === 0} onClick={() => goTo(ply - 1)} />
      {children}
      <IconButton icon={ChevronRight} label={text.next} disabled={ply === plies} onClick={() => goTo(ply + 1)} />
      <IconButton icon={ChevronLast} label={text.last} disabled={ply === plies} onClick={() => goTo(plies)} />
    </div>
  );
}
