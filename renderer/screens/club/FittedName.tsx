import type { ReactNode } from 'react';

const SHORT = 11;

/** A long name is set small and may take two lines, since its end may be what tells it from others. */
export function FittedName({ name }: { readonly name: string }): ReactNode {
  return <bdi className={name.length > SHORT ? 'long' : undefined}>{name}</bdi>;
}
