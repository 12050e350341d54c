import './home-page.css';
import type { ReactNode } from 'react';
import { usePersonal } from '../services/personal';
import { useSetting } from '../ui/settings';
import { describeShown } from './club-words';
import { Row, Rows } from './Rows';

interface LeadProps {
  /** A `Miniature`, which is drawn large. */
  readonly board: ReactNode;
  readonly title: string;
  readonly hint: string;
  /** There is no game in it, so on a phone it waits below the ways to start one. */
  readonly isIdle?: boolean;
  /** What a press on the board does, which one of the buttons must do too. */
  readonly onOpen?: () => void;
  readonly children?: ReactNode;
}

/** The board that Home leads with, over what there is to do about it. */
export function Lead({ board, title, hint, isIdle, onOpen, children }: LeadProps): ReactNode {
  return (
    <div className={isIdle ? 'lead idle' : 'lead'}>
      <div className={onOpen ? 'lead-board opens' : 'lead-board'} onClick={onOpen}>
        {board}
      </div>
      <Rows>
        <Row title={title} hint={hint}>
          {children}
        </Row>
      </Rows>
    </div>
  );
}

/** Home's layout on any device: a `Lead`, and `Rows` beside or below it. */
export function HomePage({ lead, children }: { readonly lead: ReactNode; readonly children: ReactNode }): ReactNode {
  const [name, person] = [useSetting('name'), usePersonal(({ me }) => me?.person)];
  return (
    <main className="page home">
      <header>
        <h1 className="logo" lang="zh" aria-label="楚河 Chuhe">
          楚河
        </h1>
        <bdi className="soft">
          {person?.isListed ? [person.name, describeShown(person.rating)].filter(Boolean).join(' · ') : name}
        </bdi>
      </header>
      {lead}
      <div className="home-rows">{children}</div>
    </main>
  );
}
