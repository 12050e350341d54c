import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStrings } from '../settings/store';
import { IconButton } from './IconButton';
import { useKeys } from './use-keys';

interface PageProps {
  readonly title: string;
  readonly onBack: () => void;
  readonly children: ReactNode;
}

export function Page({ title, onBack, children }: PageProps): ReactNode {
  const { common } = useStrings();
  useKeys({ Escape: onBack });
  return (
    <main className="page">
      <header>
        <IconButton icon={ArrowLeft} label={common.back} onClick={onBack} />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
