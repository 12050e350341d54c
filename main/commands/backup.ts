// `chuhe backup` and `chuhe restore`.
import { resolve } from 'node:path';
import { en } from '../../shared/i18n/backup/en';
import { filesToPack, pack } from '../backup/pack';
import { finishRestore, isInUse, swapIn } from '../backup/swap';
import { unpackBackup } from '../backup/unpack';
import { dataFolder } from '../storage/data-folder';
import { errorCode } from '../system/system';
import { writeOutput } from './output-file';
import type { CommonOptions } from './program';
import { fail, problemLog } from './terminal';

export async function runBackup(file: string, { dataDir }: CommonOptions): Promise<void> {
  const data = dataFolder(dataDir);
  finishRestore(data, problemLog());
  const target = resolve(file);
  // It may replace an earlier backup, and nothing else in the folder.
  const names = filesToPack(data, /\.zip$/i.test(file) ? target : undefined);
  if (names.length === 0) return fail(`There is nothing to back up in ${data.root}.`);
  async function* zip(): AsyncGenerator<Uint8Array, void, undefined> {
    yield* pack(data, names);
  }
  await writeOutput(
    file,
    names.map((name) => resolve(data.root, name)),
    zip(),
    '',
  );
  if (!process.exitCode && file !== '-') console.log(`Backed up ${names.length} files from ${data.root} to ${target}`);
}

export async function runRestore(file: string, { dataDir }: CommonOptions): Promise<void> {
  const data = dataFolder(dataDir);
  if (isInUse(data)) return fail(en.faults['in-use']);
  finishRestore(data, problemLog());
  const unpacked = await unpackBackup(data, file).catch(errorCode);
  if (typeof unpacked !== 'object')
    return fail(`${file}: ${unpacked === 'ENOENT' ? 'There is no such file.' : `It could not be read (${unpacked}).`}`);
  if (!unpacked.ok) return fail(`${file}: ${en.faults[unpacked.error]}`);
  const kept = swapIn(data);
  console.log(`Restored ${unpacked.value.files} files, as of ${unpacked.value.date}, to ${data.root}`);
  if (kept) console.log(`What was there is in ${kept}`);
}
