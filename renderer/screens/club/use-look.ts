import { useEffect } from 'react';
import type { ClubView } from '../../../shared/guest/view';
import { sendRequest } from '../../services/visit';

/** Asks the host for one page of its tables, for as long as the screen shows them. Each new link has to ask again. */
export function useLook({ place }: ClubView, isConnected: boolean, page: number, count: number, isWall: boolean): void {
  useEffect(() => {
    if (!isConnected) return undefined;
    sendRequest({ kind: 'look', from: page * count, count, isWall });
    return () => sendRequest({ kind: 'look', from: 0, count: 0, isWall: false });
  }, [place.id, isConnected, page, count, isWall]);
}

export function pageCount({ tableCount }: ClubView, pageSize: number): number {
  return Math.max(1, Math.ceil(tableCount / pageSize));
}
