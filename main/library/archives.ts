// Opens `.zip` and `.gz` files in memory. No name in them ever reaches the disk.
import { gunzipSync } from 'node:zlib';
import AdmZip from 'adm-zip';
import { MAX_UNPACKED_BYTES, type ImportFault } from '../../shared/owner/library';
import { decodeText, guessEncoding } from '../../shared/records/encoding';
import { err, ok, type Result } from '../../shared/result';
import { inOrder } from '../storage/files-under';
import { errorCode } from '../system/system';

export type Content = Result<Uint8Array, ImportFault>;

export interface Member {
  /** With its folders, and the archive that it is in as one of them. */
  readonly name: string;
  /** Unpacks it, so that only one is in memory at a time. */
  readonly read: () => Content;
}

const GZIP = '\x1f\x8b';
const ZIP = 'PK\x03\x04';
const TAR = { at: 257, mark: 'ustar' };
const MIN_CHUNK_BYTES = 64 * 1024;
/** What macOS adds to an archive, and hidden files. */
const UNWANTED = /(^|\/)(\.[^./]|__MACOSX\/)/;

function hasAt(bytes: Buffer, at: number, mark: string): boolean {
  return bytes.toString('latin1', at, at + mark.length) === mark;
}

function gunzip(bytes: Buffer): Content {
  try {
    // The size at its end is only a claim, which is nonsense in a file that was cut short.
    const claimed = Math.min(bytes.readUInt32LE(bytes.length - 4), MAX_UNPACKED_BYTES);
    const chunkSize = Math.max(claimed + 1, MIN_CHUNK_BYTES);
    const unpacked = gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES, chunkSize });
    return hasAt(unpacked, TAR.at, TAR.mark) ? err({ code: 'archive' }) : ok(unpacked);
  } catch (error) {
    return err({ code: errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? 'unpacks-too-large' : 'damaged-archive' });
  }
}

/** The library stops at the size that an entry claims, and checks its checksum. */
function readEntry(entry: AdmZip.IZipEntry): Content {
  if (entry.header.encrypted) return err({ code: 'locked-archive' });
  try {
    return ok(entry.getData());
  } catch {
    return err({ code: 'damaged-archive' });
  }
}

function unzip(name: string, bytes: Buffer): Member[] {
  const refusal = (code: 'unpacks-too-large' | 'damaged-archive' | 'empty'): Member[] => [
    { name, read: () => err({ code }) },
  ];
  let entries: AdmZip.IZipEntry[];
  try {
    // Chinese Windows writes names in GBK or Big5, and does not say so. They are kept byte for byte until that is guessed.
    const decoder = {
      encode: (text: string) => Buffer.from(text, 'latin1'),
      decode: (raw: Uint8Array) => Buffer.from(raw).toString('latin1'),
    };
    entries = new AdmZip(bytes, { decoder }).getEntries().filter(({ isDirectory }) => !isDirectory);
  } catch {
    return refusal('damaged-archive');
  }
  if (entries.reduce((sum, { header }) => sum + header.size, 0) > MAX_UNPACKED_BYTES)
    return refusal('unpacks-too-large');
  const encoding = guessEncoding(Buffer.concat(entries.flatMap(({ rawEntryName }) => [rawEntryName, Buffer.of(10)])));
  const members = entries
    .map((entry) => ({ entry, inner: decodeText(entry.rawEntryName, encoding).replaceAll('\\', '/') }))
    .filter(({ inner }) => !UNWANTED.test(inner) && !inner.endsWith('/'))
    .sort((a, b) => inOrder(a.inner, b.inner))
    .map(({ entry, inner }) => ({ name: `${name}/${inner}`, read: () => readEntry(entry) }));
  return members.length > 0 ? members : refusal('empty');
}

/** The files in an archive, or else the file itself. An archive inside another is left packed. */
export function membersOf(name: string, content: Content): Member[] {
  if (!content.ok) return [{ name, read: () => content }];
  const bytes = Buffer.from(content.value.buffer, content.value.byteOffset, content.value.length);
  if (hasAt(bytes, 0, ZIP)) return unzip(name, bytes);
  return [{ name, read: () => (hasAt(bytes, 0, GZIP) ? gunzip(bytes) : content) }];
}
