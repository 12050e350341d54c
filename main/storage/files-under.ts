import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** The files in a folder and those below it, relative to it and with forward slashes. Hidden ones and linked folders are left out. */
export function filesUnder(folder: string): string[] {
  try {
    const items = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
    return items
      .sort((a, b) => inOrder(a.name, b.name))
      .flatMap((item) =>
        item.isDirectory() ? filesUnder(join(folder, item.name)).map((name) => `${item.name}/${name}`) : [item.name],
      );
  } catch {
    return [];
  }
}
