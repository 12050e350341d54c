import { need, useService, type OwnerAccess } from './services';

/** For the screens that only the owner's window has. */
export function useOwner(): OwnerAccess {
  return useService('owner') ?? need('owner');
}
