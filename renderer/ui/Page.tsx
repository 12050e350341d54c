import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './IconButton';
import { goBack } from './navigation';
import { useStrings } from './settings';
import { useArrivalFocus } from './use-arrival-focus';
import { useKeys } from './use-keys';

interface PageProps {
  readonly title: string;
  /** The shell leads here and away again, so it needs no way back. */
  readonly isSection?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Page({ title, isSection, className = '', children }: PageProps): ReactNode {
  const { common } = useStrings();
  useKeys({ Escape: goBack });
  const heading = useArrivalFocus();
  return (
    <main className={`page ${className}`}>
      <header>
        {!isSection && <IconButton icon={ArrowLeft} label={common.back} onClick={goBack} />}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}
