import { create } from 'zustand';
import { EMPTY_VIEW, send } from '../../shared/guest/view';
import type { OwnerApi, OwnerState, ViewChange } from '../../shared/owner/api';
import { connectToMain, type Remote } from '../../shared/owner/channel';
import type { Packet } from '../../shared/protocol/packets';
import { dropCover, openCover } from '../home/covers';
import { useLibraryStore } from '../library/store';
import { resetTable, showView } from '../services/visit';
import { runCommand } from '../ui/commands';
import { useSettingsStore } from '../ui/settings';
import { setPageTime } from '../ui/time';
import type { OwnerChannel } from './owner-channel';

/** The latest that main has said: nothing yet, its state, or that it has gone. */
export const useOwnerStore = create<{ readonly state: OwnerState | 'lost' | null }>(() => ({ state: null }));

export function connectOwner(channel: OwnerChannel): Remote<OwnerApi> {
  let sessionId: number | undefined;
  let view = EMPTY_VIEW;

  function setView({ parts, now }: ViewChange): void {
    setPageTime(now);
    showView((view = { ...view, ...parts }));
  }

  function transmit(packet: Packet): void {
    void api.toHall(packet);
    // A piece that has been put down must not spring back while main is being told.
    if (packet.kind === 'move') showView((view = send(view, packet)));
  }

  const api = connectToMain(channel, {
    command: runCommand,
    setView,
    setState(state, change) {
      if (state.session?.id !== sessionId) resetTable(transmit);
      sessionId = state.session?.id;
      setView(change);
      // The link that `chuhe host --club` prints is the console's.
      if (state.console && !useOwnerStore.getState().state) openCover('console');
      if (!state.console) dropCover('console');
      useSettingsStore.setState({ settings: state.settings });
      useOwnerStore.setState({ state });
    },
  });
  useSettingsStore.setState({ save: (change) => void api.changeSettings(change) });
  useLibraryStore.setState({ send: (call) => api.library(call) });
  void channel.lost?.then(() => useOwnerStore.setState({ state: 'lost' }));
  void api.attach();
  return api;
}
