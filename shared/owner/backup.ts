// Backing the data folder up and restoring it, a piece at a time, since it may be larger than a message.
import type { Result } from '../result';

export type RestoreFault = 'foreign' | 'damaged' | 'outside' | 'newer' | 'in-use' | 'disk-full' | 'unwritable';

export interface BackupSummary {
  /** As `2026-12-25`. */
  readonly date: string;
  readonly files: number;
}

export interface BackupApi {
  /** Gives `null` after the last piece. */
  readBackup(isFirst: boolean): Promise<Uint8Array | null>;
  sendBackup(piece: Uint8Array, isFirst: boolean): Promise<boolean>;
  /** Checks what has been sent, and changes nothing. */
  checkBackup(): Promise<Result<BackupSummary, RestoreFault>>;
  /** Unpacks it. It takes the folder's place when Chuhe next starts. */
  restoreBackup(): Promise<RestoreFault | null>;
}
