import './learn.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { WorkRows } from '../../parts/WorkRows';
import { ADDRESS } from '../../services/addresses';
import { LEARN } from '../../services/learning';
import { usePersonal } from '../../services/personal';
import { useAdopting } from '../../services/progress';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';

/** The frame of Learn's two halves. */
export function LearnPage({
  half,
  children,
}: {
  readonly half: 'course' | 'puzzles';
  readonly children: ReactNode;
}): ReactNode {
  const { sections, learn, people } = useStrings(LEARN_STRINGS, PEOPLE_STRINGS);
  const [adopt, name] = [useAdopting(), usePersonal(({ me }) => me?.person?.name ?? '')];
  return (
    <Page title={sections.learn} className="learn" isSection>
      <nav className="halves" aria-label={sections.learn}>
        {(['course', 'puzzles'] as const).map((each) => (
          <Link
            key={each}
            to={each === 'course' ? ADDRESS.learn : LEARN.puzzles}
            replace
            aria-current={each === half && 'page'}
          >
            {learn[each]}
          </Link>
        ))}
      </nav>
      {adopt && <Notice actions={<Button onClick={adopt}>{people.adopt}</Button>}>{people.earlier(name)}</Notice>}
      <WorkRows />
      {children}
    </Page>
  );
}
