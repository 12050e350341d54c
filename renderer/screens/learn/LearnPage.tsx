import './learn.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { ADDRESS } from '../../services/addresses';
import { LEARN } from '../../services/learning';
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
  const { sections, learn } = useStrings(LEARN_STRINGS);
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
      {children}
    </Page>
  );
}
