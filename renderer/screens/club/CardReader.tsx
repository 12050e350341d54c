import { useEffect, type ReactNode } from 'react';
import { ADDRESS, showVisit } from '../../services/addresses';
import { askHost, usePersonal } from '../../services/personal';

/** A card's QR code has led here. The code is sent once, and leaves the address so that nobody finds it there. */
export function CardReader({ person, code }: { readonly person: string; readonly code: string }): ReactNode {
  const isLinked = usePersonal(({ send }) => send !== undefined);
  useEffect(() => {
    if (!isLinked) return;
    showVisit(ADDRESS.club);
    // The hall is to be there to say so if the code is wrong.
    setTimeout(() => askHost({ kind: 'be', person: /^\d{1,9}$/.test(person) ? Number(person) : null, code }));
  }, [isLinked, person, code]);
  return null;
}
