import type { SessionState } from './api';

export function isOnNetwork({ entrances, joinedAddress }: SessionState): boolean {
  return entrances.length > 0 || joinedAddress !== null;
}
