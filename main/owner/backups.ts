// Backing up and restoring from the owner's window.
import { appendFile, mkdtemp } from 'node:fs/promises';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BackupApi } from '../../shared/owner/backup';
import { err } from '../../shared/result';
import { filesToPack, pack } from '../backup/pack';
import { checkBackup, unpackBackup } from '../backup/unpack';
import type { DataFolder } from '../storage/data-folder';

const PIECE_BYTES = 1024 * 1024;
const SENT = 'backup.zip';

export class Backups {
  private packing: AsyncIterator<Uint8Array> | undefined;
  /** Holds the backup that the window is sending. */
  private folder: string | undefined;

  constructor(
    private readonly data: DataFolder,
    /** Settles once the games that have ended are on the disk. */
    private readonly settled: () => Promise<void>,
  ) {}

  get api(): BackupApi {
    return {
      readBackup: (isFirst) => this.nextPiece(isFirst),
      sendBackup: (piece, isFirst) =>
        this.take(piece, isFirst).then(
          () => true,
          () => false,
        ),
      checkBackup: async () => (this.folder ? checkBackup(this.data, join(this.folder, SENT)) : err('foreign')),
      restoreBackup: async () => {
        const unpacked = this.folder ? await unpackBackup(this.data, join(this.folder, SENT)) : err('foreign' as const);
        this.close();
        return unpacked.ok ? null : unpacked.error;
      },
    };
  }

  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    this.folder = undefined;
  }

  private async nextPiece(isFirst: boolean): Promise<Uint8Array | null> {
    if (isFirst) {
      await Promise.all([this.settled(), this.packing?.return?.()]);
      this.packing = pack(this.data, filesToPack(this.data))[Symbol.asyncIterator]();
    }
    const pieces: Uint8Array[] = [];
    for (let size = 0; size < PIECE_BYTES; size += pieces.at(-1)!.length) {
      const next = await this.packing?.next();
      if (!next || next.done) break;
      pieces.push(next.value);
    }
    return pieces.length > 0 ? Buffer.concat(pieces) : null;
  }

  private async take(piece: Uint8Array, isFirst: boolean): Promise<void> {
    if (isFirst) this.close();
    this.folder ??= await mkdtemp(join(tmpdir(), 'chuhe-'));
    await appendFile(join(this.folder, SENT), piece);
  }
}
