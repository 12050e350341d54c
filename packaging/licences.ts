import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

/** The folder in which each bundle lists the packages that went into it. */
export const LICENCE_PARTS = '.licences';

const FONTS = {
  'Inter (OFL-1.1)': join(ROOT, 'renderer', 'public', 'LICENSE-Inter.txt'),
  'LXGW WenKai (OFL-1.1)': join(ROOT, 'renderer', 'public', 'LICENSE-LXGW-WenKai.txt'),
};

const BOOK = `The opening book and the limits on opening names were counted in the Chinese Chess Practical Dataset, by Yu-Han Tseng
and Bo-Nian Chen, which is under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/`;

/** For a package that names its licence and its author, and ships no text. */
async function standardText(name: string, identifier: string, mit: string): Promise<string> {
  const { author } = JSON.parse(await readFile(join(ROOT, 'node_modules', name, 'package.json'), 'utf8'));
  if (identifier === 'Unlicense') return 'Released into the public domain: https://unlicense.org';
  if (identifier !== 'MIT' || !author) throw new Error(`${name} has no licence text to ship`);
  return mit.replace(/^Copyright .*$/m, `Copyright (c) ${author.name ?? author}`);
}

/** Makes one file of the bundles' lists and the fonts' licences. */
export async function writeLicences(outDir: string, bundleDirs: string[]): Promise<void> {
  const own = await readFile(join(ROOT, 'LICENSE'), 'utf8');
  const sections = new Map([['Opening book (CC-BY-4.0)', BOOK]]);
  for (const folder of bundleDirs.map((dir) => join(dir, LICENCE_PARTS))) {
    for (const part of await readdir(folder)) {
      for (const { name, version, identifier, text } of JSON.parse(await readFile(join(folder, part), 'utf8')))
        sections.set(`${name} ${version} (${identifier})`, text ?? (await standardText(name, identifier, own)));
    }
    await rm(folder, { recursive: true });
  }
  for (const [title, path] of Object.entries(FONTS)) sections.set(title, await readFile(path, 'utf8'));
  const others = [...sections]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([title, text]) => `## ${title}\n\n${text.trim()}\n`);
  await writeFile(join(outDir, 'LICENCES.txt'), [`# Chuhe\n\n${own}`, ...others].join('\n'));
}
