// Checks a backup from end to end, and only then unpacks it beside what it is to replace.
import { createHash } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { open as openZip, validateFileName, type Entry, type Options, type ZipFile } from 'yauzl';
import { parseJson } from '../../shared/json';
import type { BackupSummary, RestoreFault } from '../../shared/owner/backup';
import { err, ok, type Result } from '../../shared/result';
import type { DataFolder } from '../storage/data-folder';
import { writeProblem } from '../storage/problems';
import { BACKUP_VERSION, isUsers, MANIFEST, manifestSchema } from './contents';

const MAX_MANIFEST_BYTES = 128 * 1024 * 1024;

interface Checked extends BackupSummary {
  readonly contents: readonly (readonly [name: string, read: () => Promise<Readable>])[];
}

function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  return new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', () => resolve(entries));
    // The names are decoded here, so that one outside the folder can be told from damage.
    zip.on('entry', (entry: Entry) => {
      entries.set(String(entry.fileName), entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}

/** A colon would name a drive or a stream on Windows. */
function staysInside(name: string): boolean {
  return (
    validateFileName(name) === null && !name.includes('\0') && !(process.platform === 'win32' && name.includes(':'))
  );
}

async function hashOf(stream: Readable): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of stream as AsyncIterable<Buffer>) hash.update(piece);
  return hash.digest('hex');
}

async function check(data: DataFolder, zip: ZipFile): Promise<Result<Checked, RestoreFault>> {
  const entries = await entriesOf(zip);
  const read = promisify<Entry, Readable>(zip.openReadStream.bind(zip));
  if (![...entries.keys()].every(staysInside)) return err('outside');
  const list = entries.get(MANIFEST);
  if (!list || list.uncompressedSize > MAX_MANIFEST_BYTES) return err('foreign');
  const listed = parseJson(await text(await read(list)));
  if (
    (manifestSchema.shape.version.safeParse((listed as { version?: unknown } | null)?.version).data ?? 0) >
    BACKUP_VERSION
  )
    return err('newer');
  const manifest = manifestSchema.safeParse(listed).data;
  if (!manifest) return err('damaged');
  if (
    manifest.files.some(
      ([name]) =>
        !staysInside(name) ||
        !isUsers(data, name.split('/')[0]!) ||
        name.split('/').some((part) => part === '.' || part === ''),
    )
  )
    return err('outside');
  for (const [name, hash] of manifest.files)
    if (!entries.has(name) || (await hashOf(await read(entries.get(name)!))) !== hash) return err('damaged');
  const contents = manifest.files.map(([name]) => [name, () => read(entries.get(name)!)] as const);
  return ok({ date: manifest.date, files: contents.length, contents });
}

async function startsAsZip(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return String(buffer) === 'PK';
}

/** Throws if the file itself cannot be opened. */
async function withBackup<Done>(
  data: DataFolder,
  path: string,
  act: (checked: Checked) => Promise<Result<Done, RestoreFault>>,
): Promise<Result<Done, RestoreFault>> {
  if (!(await startsAsZip(path))) return err('foreign');
  let zip: ZipFile | undefined;
  try {
    zip = await promisify<string, Options, ZipFile>(openZip)(path, {
      lazyEntries: true,
      autoClose: false,
      decodeStrings: false,
    });
    const checked = await check(data, zip);
    return checked.ok ? await act(checked.value) : checked;
  } catch {
    return err('damaged');
  } finally {
    zip?.close();
  }
}

export function checkBackup(data: DataFolder, path: string): Promise<Result<BackupSummary, RestoreFault>> {
  return withBackup(data, path, async ({ date, files }) => ok({ date, files }));
}

/** Leaves it in `restoring/`, for `finishRestore`. */
export function unpackBackup(data: DataFolder, path: string): Promise<Result<BackupSummary, RestoreFault>> {
  return withBackup(data, path, async ({ date, files, contents }) => {
    const draft = join(data.restoring, 'draft');
    try {
      await rm(draft, { recursive: true, force: true });
      await mkdir(draft, { recursive: true });
      for (const [name, read] of contents) {
        await mkdir(dirname(join(draft, name)), { recursive: true });
        await writeFile(join(draft, name), await read(), { mode: 0o600, flush: true });
      }
      await rm(join(data.restoring, 'new'), { recursive: true, force: true });
      await mkdir(join(data.restoring, 'old'), { recursive: true });
      await rename(draft, join(data.restoring, 'new'));
      return ok({ date, files });
    } catch (error) {
      await rm(draft, { recursive: true, force: true }).catch(() => undefined);
      return err(writeProblem(draft, error).code === 'disk-full' ? 'disk-full' : 'unwritable');
    }
  });
}
