import { create } from 'zustand';
import type { OwnerApi, OwnerState } from '../../shared/owner/api';
import { connectToMain, type Remote } from '../../shared/owner/channel';
import { Decoder } from '../../shared/protocol/decode';
import { encode } from '../../shared/protocol/encode';
import { dropCover, openCover } from '../home/covers';
import { useLibraryStore } from '../library/store';
import { useSettingsStore } from '../settings/store';
import { hearTable, resetTable } from '../table/store';
import { runCommand } from '../ui/commands';
import type { OwnerChannel } from './owner-channel';

/** The latest that main has said: nothing yet, its state, or that it has gone. */
export const useOwnerStore = create<{ readonly state: OwnerState | 'lost' | null }>(() => ({ state: null }));

export function connectOwner(channel: OwnerChannel): Remote<OwnerApi> {
  const decoder = new Decoder('host', true);
  let sessionId: number | undefined;

  const api = connectToMain(channel, {
    command: runCommand,
    setState(state) {
      if (state.session?.id !== sessionId) resetTable((packet) => void api.toTable(encode(packet)));
      sessionId = state.session?.id;
      // The link that `chuhe host --club` prints is the console's.
      if (state.console && !useOwnerStore.getState().state) openCover('console');
      if (!state.console) dropCover('console');
      useSettingsStore.setState({ settings: state.settings });
      useOwnerStore.setState({ state });
    },
    fromTable(bytes) {
      decoder.push(bytes);
      for (const packet of decoder.packets()) hearTable(packet);
    },
  });
  useSettingsStore.setState({ save: (change) => void api.changeSettings(change) });
  useLibraryStore.setState({ send: (call) => api.library(call) });
  void channel.lost?.then(() => useOwnerStore.setState({ state: 'lost' }));
  void api.attach();
  return api;
}
