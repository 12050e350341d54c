import type { ReactNode } from 'react';

/** Its buttons are meant to be pressed over and over, so a double click counts twice. It takes no part in the layout. */
export function Repeating({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <span data-repeats style={{ display: 'contents' }}>
      {children}
    </span>
  );
}
