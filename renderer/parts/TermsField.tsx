import type { ReactNode } from 'react';
import { useStrings } from '../ui/settings';
import { termsOf } from './terms-draft';
import { describeTerms } from './terms-words';
import { TermsForm, type TermsFormProps } from './TermsForm';

interface TermsFieldProps extends Omit<TermsFormProps, 'players'> {
  /** The terms are for other people's games, so the chairs are not the reader's and an opponent's. */
  readonly isForOthers?: boolean;
  /** Further terms, under the usual ones. */
  readonly children?: ReactNode;
}

/** The terms in one line, which opens into their form. */
export function TermsField({ isForOthers, children, ...form }: TermsFieldProps): ReactNode {
  const strings = useStrings();
  const { table } = strings;
  const terms = termsOf(form.draft);
  return (
    <details className="terms">
      <summary>
        <span className="field-label">{strings.terms.title}</span>
        <span className="soft">{terms && describeTerms(strings, terms, isForOthers ? undefined : 1).join(' · ')}</span>
      </summary>
      <TermsForm
        {...form}
        players={isForOthers ? [strings.side.red, strings.side.black] : [table.you, table.opponent]}
      />
      {children && <div className="terms-form">{children}</div>}
    </details>
  );
}
