import type { ReactNode } from 'react';
import type { Side } from '../../shared/rules/sides';

/**
 * A turned disc, lit from above, with a ring cut into it. Black's has two, so that the sides differ by more than
 * colour. Gradients stand in for filters, which are slow to paint.
 */
export function Wood({ side }: { readonly side: Side }): ReactNode {
  return (
    <>
      <circle className="wood-shadow" cy="7" r="50" />
      <circle className="wood-flank" cy="3.6" r="44.4" />
      <circle className="wood-top" r="44.4" />
      <circle className="face" r="38" />
      {side === 'black' && <circle className="wood-ring" r="34.4" />}
    </>
  );
}
