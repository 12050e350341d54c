// A list of games is saved as a download from main, so that neither the window nor main ever holds all of it.
import { create } from 'zustand';
import type { ExportFormat, ExportProgress, Selection } from '../../shared/owner/library';
import { EXPORT_PATH } from '../../shared/owner/routes';
import { downloadFrom } from '../ui/download';
import { pageTime } from '../ui/time';
import { askLibrary } from './library';

const POLL_MS = 250;
const STOPPED: ExportProgress = { done: 0, total: 0, state: 'stopped' };

export const useExports = create<{ readonly byTicket: Readonly<Record<string, ExportProgress>> }>(() => ({
  byTicket: {},
}));

function show(ticket: string, progress: ExportProgress | undefined): void {
  useExports.setState(({ byTicket }) => {
    const { [ticket]: _ended, ...others } = byTicket;
    return { byTicket: progress ? { ...byTicket, [ticket]: progress } : others };
  });
}

export function dismissExport(ticket: string): void {
  show(ticket, undefined);
}

/** One that has stopped stays in sight until it is dismissed, since Electron has no list of downloads to say so. */
export async function exportGames(selection: Selection, format: ExportFormat, fileName: string): Promise<void> {
  const ticket = await askLibrary('beginExport', selection, format);
  downloadFrom(EXPORT_PATH + ticket, fileName);
  for (;;) {
    await new Promise<void>((resolve) => pageTime.schedule(POLL_MS, resolve));
    const progress = await askLibrary('exportProgress', ticket).catch(() => STOPPED);
    show(ticket, progress.state === 'done' ? undefined : progress);
    if (progress.state === 'done' || progress.state === 'stopped') return;
  }
}
