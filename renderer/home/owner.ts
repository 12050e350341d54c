import { createContext, use } from 'react';
import type { OwnerApi, OwnerState } from '../../shared/owner/api';
import type { Remote } from '../../shared/owner/channel';

export interface OwnerAccess {
  readonly api: Remote<OwnerApi>;
  readonly state: OwnerState;
}

export const OwnerContext = createContext<OwnerAccess | null>(null);

export function useOwner(): OwnerAccess {
  const owner = use(OwnerContext);
  if (!owner) throw new Error("Only the owner's window has the owner's API");
  return owner;
}
