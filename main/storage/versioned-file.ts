import { readFileSync, renameSync } from 'node:fs';
import type { Unsaved } from '../../shared/owner/api';
import * as z from '../../shared/schema';
import { errorCode } from '../system/system';
import type { Backlog } from './backlog';
import { asideName } from './problems';
import { replaceFileSync } from './replace-file';

export interface Format<T> {
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
  readonly initial: T;
}

const SETTINGS: Unsaved = { what: 'settings', id: '', names: [] };

const header = z.looseObject({ version: z.int() });

function parseJson(bytes: Uint8Array): unknown {
  // Notepad may have saved it with a byte-order mark, or as UTF-16.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** A small JSON file that is replaced atomically, and never overwritten unless it was understood. */
export class VersionedFile<T extends object> {
  value: T;
  /** Fields that another version of the app has written, which are handed back untouched. */
  private stored: object = {};
  private unsaved = false;

  constructor(
    private readonly path: string,
    private readonly format: Format<T>,
    private readonly backlog: Backlog,
  ) {
    this.value = format.initial;
    this.read();
  }

  /** The change holds for this run even while it cannot be saved. */
  update(change: (value: T) => T): void {
    // A second copy of the app may have written since.
    const mayWrite = this.read();
    this.value = change(this.value);
    this.unsaved = true;
    if (mayWrite)
      void this.backlog.attempt(this.path, { subject: SETTINGS, place: this.path, run: () => this.write() });
  }

  private write(): void {
    const content = { ...this.stored, version: this.format.version, ...this.value };
    replaceFileSync(this.path, `${JSON.stringify(content, null, 2)}\n`);
    this.unsaved = false;
  }

  /** Takes up what the file holds, and says whether writing over it would lose nothing. */
  private read(): boolean {
    let content: unknown;
    try {
      content = parseJson(readFileSync(this.path));
    } catch (error) {
      const isAbsent = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
      if (!isAbsent) this.backlog.report({ code: 'unreadable', path: this.path });
      return isAbsent;
    }
    const stored = header.safeParse(content).data;
    if (stored && stored.version > this.format.version) {
      this.backlog.report({ code: 'newer', path: this.path });
      return false;
    }
    const value = this.format.schema.safeParse(content).data;
    if (!stored || !value) return this.setAside();
    this.stored = stored;
    if (!this.unsaved) this.value = value;
    return true;
  }

  private setAside(): boolean {
    const aside = asideName(this.path);
    try {
      renameSync(this.path, aside);
    } catch {
      this.backlog.report({ code: 'damaged', path: this.path });
      return false;
    }
    this.backlog.report({ code: 'damaged', path: aside });
    return true;
  }
}
