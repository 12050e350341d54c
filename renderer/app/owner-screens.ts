// What the owner's Home can be drawn without. It is all fetched just afterwards.
import { later, loadAllLater } from '../ui/later';
import { loadFocusTrap } from '../ui/use-focus-trap';

export const HostScreen = later(async () => (await import('../screens/host/HostScreen')).HostScreen);
export const OpenClubScreen = later(async () => (await import('../screens/host/OpenClubScreen')).OpenClubScreen);
export const ComputerScreen = later(async () => (await import('../screens/computer/ComputerScreen')).ComputerScreen);
export const JoinScreen = later(async () => (await import('../screens/join/JoinScreen')).JoinScreen);
export const LibraryScreen = later(async () => (await import('../screens/library/LibraryScreen')).LibraryScreen);
export const ImportDialog = later(async () => (await import('../screens/library/ImportDialog')).ImportDialog);
export const Learning = later(async () => (await import('../screens/learn/Learning')).Learning);
export const EnginesScreen = later(async () => (await import('../screens/engines/EnginesScreen')).EnginesScreen);
export const ConsoleScreen = later(async () => (await import('../screens/console/ConsoleScreen')).ConsoleScreen);

export async function loadOwnerScreens(): Promise<void> {
  await Promise.all([loadAllLater(), loadFocusTrap()]);
}
