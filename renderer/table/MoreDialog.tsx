import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useStrings } from '../ui/settings';

export type MoreItem = readonly [icon: LucideIcon, label: string, run: () => void];

export function MoreDialog({
  items,
  onClose,
}: {
  readonly items: readonly MoreItem[];
  readonly onClose: () => void;
}): ReactNode {
  const { table } = useStrings();
  return (
    <Dialog title={table.more} className="more" onClose={onClose}>
      {items.map(([Icon, label, run]) => (
        <Button
          key={label}
          onClick={() => {
            onClose();
            run();
          }}
        >
          <Icon aria-hidden />
          {label}
        </Button>
      ))}
    </Dialog>
  );
}
