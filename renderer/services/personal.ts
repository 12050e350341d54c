// Who the host takes this device for. It holds while a game on this screen has the table's own store.
import { create } from 'zustand';
import type { ClubRequest } from '../../shared/protocol/club';
import { guestPacket } from '../../shared/protocol/messages';
import type { Packet } from '../../shared/protocol/packets';
import type { Personal, PersonalRequest } from '../../shared/protocol/personal';

interface PersonalStore extends Personal {
  /** Missing while there is no link to the host. */
  readonly send?: ((packet: Packet) => void) | undefined;
  readonly isHosting?: boolean;
}

export const usePersonal = create<PersonalStore>(() => ({}));

let shown: Personal | undefined;

export function showPersonal(personal: Personal, send: PersonalStore['send'], isHosting = false): void {
  if (personal !== shown || !send !== !usePersonal.getState().send)
    usePersonal.setState({ ...(shown = personal), send, isHosting }, true);
}

export function askHost(request: PersonalRequest): void {
  usePersonal.getState().send?.(guestPacket({ kind: 'personal', request }));
}

export function tellClub(request: ClubRequest): void {
  usePersonal.getState().send?.(guestPacket(request));
}
