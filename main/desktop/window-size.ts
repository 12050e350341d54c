import { screen, type BrowserWindow } from 'electron';
import type { Report } from '../storage/problems';
import { openWindowFile, type WindowSize } from '../storage/window-file';

export const MIN_SIZE = { width: 380, height: 560 };

export interface RememberedSize {
  readonly size: WindowSize;
  readonly save: (window: BrowserWindow) => void;
}

/** The position is left to the system, so a second copy does not open exactly over the first. */
export function rememberedSize(path: string, report: Report): RememberedSize {
  const file = openWindowFile(path, report);
  const room = screen.getPrimaryDisplay().workAreaSize;
  const fit = (side: 'width' | 'height'): number => Math.max(MIN_SIZE[side], Math.min(file.value[side], room[side]));
  return {
    size: { width: fit('width'), height: fit('height'), maximized: file.value.maximized },
    save(window) {
      const { width, height } = window.getNormalBounds();
      file.update(() => ({ width, height, maximized: window.isMaximized() }));
    },
  };
}
