import { useState } from 'react';
import type { Terms } from '../../shared/rooms/game/terms';
import type { Side } from '../../shared/rules/sides';
import { draftOf, hasOdds, type Draft } from './terms-draft';
import type { TermsFormProps } from './TermsForm';

type Wish = Side | 'random';

interface SideAndTerms {
  readonly side: Wish;
  readonly sideChoice: { readonly value: Wish; readonly mayBeRandom: boolean; readonly onChange: (side: Wish) => void };
  readonly termsField: Pick<TermsFormProps, 'draft' | 'seat' | 'onChange'>;
}

/** The giver of odds plays Red, so the two are one choice, and it is never left to chance. `atOdds` is the likelier side. */
export function useSideAndTerms(firstSide: Wish, firstTerms: Terms, atOdds: Side): SideAndTerms {
  const [wish, setWish] = useState<Wish>(firstSide);
  const [draft, setDraft] = useState(() => draftOf(firstTerms));

  function onChange(next: Draft): void {
    if (hasOdds(next) && !hasOdds(draft)) setWish(atOdds);
    setDraft(next);
  }

  return {
    side: wish,
    sideChoice: { value: wish, mayBeRandom: !hasOdds(draft), onChange: setWish },
    termsField: { draft, onChange, seat: { side: wish === 'random' ? atOdds : wish, onChange: setWish } },
  };
}
