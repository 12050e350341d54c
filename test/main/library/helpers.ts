import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { openDownload } from '../../../main/library/download';
import { filesUnder } from '../../../main/storage/files-under';
import type { ExportFormat, Selection } from '../../../shared/owner/library';
import type { Edit } from '../../../shared/rooms/study/edits';
import type { App } from '../../support/app';
import { readAll } from '../../support/records';

/** Enough plies for a game to be known by its moves alone. */
export const LONG = 'a0a1 a9a8 a1a0 a8a9 '.repeat(6);

export const comment = (text: string, path = [0]): Edit => ({ kind: 'comment', path, comment: text, isTyping: false });

export function placeByHand(dataDir: string, name: string, content: string | Uint8Array) {
  const path = join(dataDir, 'games', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function filesIn(dataDir: string, folder: 'games' | 'deleted') {
  return filesUnder(join(dataDir, folder)).map((name) => readFileSync(join(dataDir, folder, name)));
}

export const recordsIn = (dataDir: string) =>
  filesIn(dataDir, 'games').flatMap((file) => readAll(file).map(({ record }) => record));

export const idsIn = async (app: App) => (await app.library('search', {}, 0, 99)).rows.map(({ id }) => id);

export async function exported(app: App, selection: Selection, format: ExportFormat) {
  const ticket = await app.library('beginExport', selection, format);
  return buffer((await openDownload((call) => app.library(...call), ticket))!.pieces);
}

export async function editGame(app: App, id: string, ...edits: Edit[]) {
  const { key } = await app.library('open', id);
  for (const edit of edits) await app.library('edit', key, edit);
  await app.library('flush');
  return key;
}
