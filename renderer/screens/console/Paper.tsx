import './paper.css';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import type { ConsoleState } from '../../../shared/owner/club';
import type { ListedPerson, PeopleList } from '../../../shared/owner/people';
import { useOwner } from '../../services/owner';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';

/** It is in force only while the pages show. A named page would do that too, but older Chromium breaks one at each table. */
const A4 = '@page { size: A4; margin: 12mm }';

interface PaperProps {
  readonly title: string;
  /** Choices about the pages, which are not printed. */
  readonly choices?: ReactNode;
  readonly onPrint?: () => void;
  readonly onClose: () => void;
  /** Each is a `<section className="leaf">`, and gets a sheet of A4. */
  readonly children: ReactNode;
}

/** Pages as they will be printed. While it is open, nothing else is. */
export function Paper({ title, choices, onPrint, onClose, children }: PaperProps): ReactNode {
  const { print } = useStrings(CONSOLE_STRINGS).console;
  const noteThePrinting = useEffectEvent(() => onPrint?.());
  useEffect(() => {
    const onPrinting = (): void => noteThePrinting();
    const styles = document.styleSheets[0]!;
    const rule = styles.insertRule(A4, styles.cssRules.length);
    document.documentElement.classList.add('on-paper');
    window.addEventListener('beforeprint', onPrinting);
    return () => {
      styles.deleteRule(rule);
      document.documentElement.classList.remove('on-paper');
      window.removeEventListener('beforeprint', onPrinting);
    };
  }, []);
  return (
    <Dialog title={title} className="paper" onClose={onClose}>
      <div className="console-bar at-foot">
        <div>{choices}</div>
        <Button primary onClick={() => window.print()}>
          {print}
        </Button>
      </div>
      <div className="leaves" tabIndex={0} role="group" aria-label={title}>
        {children}
      </div>
    </Dialog>
  );
}

export function inPages<Each>(all: readonly Each[], perPage: number): Each[][] {
  return Array.from({ length: Math.ceil(all.length / perPage) }, (_, page) =>
    all.slice(page * perPage, (page + 1) * perPage),
  );
}

export interface PeoplePaperProps {
  readonly club: ConsoleState;
  readonly list: PeopleList;
  readonly people: readonly ListedPerson[];
  readonly onClose: () => void;
}

export function useClubName(): string {
  const { hall } = useStrings(HALL_STRINGS);
  return useOwner().state.savedClub?.settings.name || hall.unnamed;
}
