// Tells what each folder in `deleted/` holds, from its files alone, so that those of earlier releases are listed too.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseJson } from '../../shared/json';
import type { BinItem } from '../../shared/owner/library';
import { headlineOf } from '../../shared/records/tags';
import { z } from '../../shared/schema';
import type { DataFolder } from '../storage/data-folder';
import { filesUnder } from '../storage/files-under';
import { BEFORE_EDIT, BOARD, BOARD_FILE } from './bin-copies';
import { givenNameOf } from './collections';
import { gamesOf, textOf } from './pgn-file';

export const TOKEN = /^[\d-]+-[\da-f]+[a-z-]*$/;
/** More than this is not read just to be listed, and goes by its name and size. */
const COUNTED_BYTES = 256 * 1024;

const ledgerHeader = z.object({ format: z.object({ name: z.string() }) });

export function ledgerAmong({ events }: DataFolder, names: readonly string[]): string | undefined {
  return names.find((name) => name.startsWith(`${basename(events)}/`) && name.endsWith('.jsonl'));
}

/** Earlier releases did not mark a board's folder, and a file of the user's may have the same name. */
export function isBoard({ games }: DataFolder, token: string, names: readonly string[]): boolean {
  if (token.endsWith(BEFORE_EDIT) || names.join() !== BOARD_FILE) return false;
  return token.endsWith(BOARD) || !existsSync(join(games, BOARD_FILE));
}

function itemAt(data: DataFolder, token: string): BinItem | undefined {
  const folder = join(data.deleted, token);
  const names = filesUnder(folder);
  if (names.length === 0) return undefined;
  const bytes = names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const item = { token, bytes, time: statSync(folder).mtimeMs };
  const ledger = ledgerAmong(data, names);
  if (ledger) {
    const [header = ''] = readFileSync(join(folder, ledger), 'utf8').split('\n', 1);
    const name = ledgerHeader.safeParse(parseJson(header)).data?.format.name ?? '';
    return { ...item, kind: 'tournament', name, count: names.filter((each) => each.endsWith('.pgn')).length };
  }
  const kind = isBoard(data, token, names) ? 'board' : token.endsWith(BEFORE_EDIT) ? 'before-edit' : 'games';
  const fileName = kind === 'board' ? '' : givenNameOf(names[0]!);
  if (bytes > COUNTED_BYTES) return { ...item, kind, name: fileName };
  const tags = names.flatMap((name) =>
    Array.from(gamesOf(textOf(readFileSync(join(folder, name)))), ({ draft }) => draft.tags),
  );
  const headline = tags[0] ? headlineOf(tags[0]).slice(0, 200) : '';
  return { ...item, kind, name: tags.length === 1 ? headline || fileName : fileName || headline, count: tags.length };
}

export function tokensIn(bin: string): string[] {
  const isFolder = existsSync(bin) && statSync(bin).isDirectory();
  return isFolder ? readdirSync(bin).filter((name) => TOKEN.test(name)) : [];
}

/** The latest first. */
export function binItems(data: DataFolder): BinItem[] {
  return tokensIn(data.deleted)
    .flatMap((token) => {
      try {
        return itemAt(data, token) ?? [];
      } catch {
        // Another copy of the app is restoring it.
        return [];
      }
    })
    .sort((a, b) => b.time - a.time);
}
