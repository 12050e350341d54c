import {
  closeSync,
  existsSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock, type Unlock } from './lock';
import { writeProblem, type Report } from './problems';

const SYNC_MS = 500;

/** A new file's name is safe only once its folder is. Windows cannot open a folder, and does not need to. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** A file of lines that are only ever added to, locked for as long as it is open unless it `isShared`. */
export class AppendFile {
  private fd: number | undefined;
  private unlock: Unlock | undefined;
  private size = 0;
  /** A torn last line that could not be cut off must not spoil the next. */
  private endsMidLine = false;
  private syncTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly report: Report,
    /** Gives the first line of a new file, or looks at one that is there already. */
    private readonly start: {
      readonly header: () => string;
      readonly onFound?: (text: string) => void;
      readonly isShared?: boolean;
    },
  ) {}

  /** Unless it throws, the lines are with the system, so they outlive the process; they are on the disk within a second. */
  append(lines: string): void {
    const fd = (this.fd ??= this.open());
    this.write(fd, (this.size === 0 ? this.start.header() : this.endsMidLine ? '\n' : '') + lines);
    this.endsMidLine = false;
    this.syncTimer ??= setTimeout(() => this.sync(fd), SYNC_MS).unref();
  }

  close(fate: 'keep' | 'remove'): void {
    const isUnsynced = this.syncTimer !== undefined;
    clearTimeout(this.syncTimer);
    this.syncTimer = undefined;
    const { fd, unlock = fate === 'remove' ? lock(this.path) : undefined } = this;
    this.fd = this.unlock = undefined;
    try {
      if (fd !== undefined && fate === 'keep' && isUnsynced) fdatasyncSync(fd);
      if (fd !== undefined) closeSync(fd);
      if (unlock && fate === 'remove' && existsSync(this.path)) rmSync(this.path, { force: true });
    } catch (error) {
      this.reportFailure(error);
    }
    unlock?.();
  }

  private open(): number {
    mkdirSync(dirname(this.path), { recursive: true });
    this.unlock?.();
    this.unlock = this.start.isShared ? () => undefined : lock(this.path);
    if (!this.unlock) throw new Error('Another copy has the file');
    // Only its owner may read it, since it holds the tokens of seats.
    const fd = openSync(this.path, 'a', 0o600);
    this.size = fstatSync(fd).size;
    const found = this.size > 0 ? readFileSync(this.path, 'utf8') : '\n';
    this.endsMidLine = !found.endsWith('\n');
    if (this.size > 0) this.start.onFound?.(found);
    void syncFolder(dirname(this.path));
    return fd;
  }

  private write(fd: number, text: string): void {
    const taken = writeSync(fd, text);
    if (taken === Buffer.byteLength(text)) {
      this.size += taken;
      return;
    }
    // Only a full disk takes part of a line, and the part would spoil the next one.
    truncateSync(this.path, this.size);
    throw Object.assign(new Error('The line did not fit'), { code: 'ENOSPC' });
  }

  private sync(fd: number): void {
    this.syncTimer = undefined;
    fdatasync(fd, (error) => error && this.fd === fd && this.reportFailure(error));
  }

  private reportFailure(error: unknown): void {
    this.report(writeProblem(dirname(this.path), error));
  }
}
