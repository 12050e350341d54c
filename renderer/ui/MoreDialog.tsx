import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useStrings } from './settings';

/** One that does not apply is left out. */
export type MoreItem = readonly [icon: LucideIcon, label: string, run: () => void] | false | undefined;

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
      {items
        .flatMap((item) => (item ? [item] : []))
        .map(([Icon, label, run]) => (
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
