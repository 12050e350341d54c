// `chuhe backup` and `chuhe restore`.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { en } from '../../shared/i18n/backup/en';
import { filesToPack, pack, type Source } from '../backup/pack';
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
  let sources: Source[];
  try {
    // It may replace an earlier backup, and nothing else in the folder.
    sources = filesToPack(data, /\.zip$/i.test(file) ? target : undefined);
  } catch (error) {
    return fail(`Nothing was backed up. ${(error as Error).message}`);
  }
  if (sources.length === 0) return fail(`There is nothing to back up in ${data.root}.`);
  async function* zip(): AsyncGenerator<Uint8Array, void, undefined> {
    yield* pack(data, sources);
  }
  await writeOutput(
    file,
    sources.map(({ name }) => resolve(data.root, name)),
    zip(),
    '',
  );
  if (!process.exitCode && file !== '-')
    console.log(`Backed up ${sources.length} files from ${data.root} to ${target}`);
}

export async function runRestore(file: string, { dataDir }: CommonOptions): Promise<void> {
  const data = dataFolder(dataDir);
  if (isInUse(data)) return fail(en.faults['in-use']);
  finishRestore(data, problemLog());
  const unpacked = await unpackBackup(data, file).catch(errorCode);
  if (typeof unpacked !== 'object')
    return fail(`${file}: ${unpacked === 'ENOENT' ? 'There is no such file.' : `It could not be read (${unpacked}).`}`);
  if (!unpacked.ok) return fail(`${file}: ${en.faults[unpacked.error]}`);
  // A large backup takes long enough to check for a club to be opened meanwhile.
  if (isInUse(data)) {
    rmSync(data.restoring, { recursive: true, force: true });
    return fail(en.faults['in-use']);
  }
  let kept: string | undefined;
  try {
    kept = swapIn(data);
  } catch (error) {
    return fail(`The disk stopped the restore half-way (${errorCode(error)}). It is finished when Chuhe next starts.`);
  }
  console.log(`Restored ${unpacked.value.files} files, as of ${unpacked.value.date}, to ${data.root}`);
  if (kept) console.log(`What was there is in ${kept}`);
}
