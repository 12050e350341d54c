// The journals of games on this screen. They are in `localStorage`, which has a move before the board shows it.
import { JOURNAL_SUFFIX, type Journal } from '../../../shared/journal/keeper';
import { headerLine, journalLine, type Journalled, type Kept } from '../../../shared/journal/lines';
import { readJournal } from '../../../shared/journal/read';
import { isResumable } from '../../../shared/rooms/game/state';
import { refusalOf, type StorageRefusal } from './refusal';

const PREFIX = 'chuhe.journal.';

export interface NamedJournal extends Journalled {
  readonly name: string;
}

export interface JournalsOptions {
  /** Even asking for it throws, where it is blocked. */
  readonly getStorage: () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;
  readonly today: () => string;
  /** Another tab has taken up a game that is open here, or given it up. Nothing more of it is written from here. */
  readonly onTaken: () => void;
  readonly onRefusal: (refusal: StorageRefusal | null) => void;
}

export class Journals {
  /** By name, the texts that the browser has refused. */
  private readonly refused = new Map<string, string>();
  /** By name, what is to be done when another tab may have written a journal that is open here. */
  private readonly checks = new Map<string, () => void>();

  constructor(private readonly options: JournalsOptions) {}

  open(name: string): Journal {
    const date = this.read(name)?.date ?? this.options.today();
    let text = headerLine(date);
    let written: Kept | undefined;
    /** What the browser had when this tab last looked or wrote. */
    let seen = this.stored(name);
    let isTaken = false;
    const check = (): void => {
      const stored = this.stored(name);
      // Any tab clears away a journal whose game cannot go on.
      if (stored === null && !(written && isResumable(written))) seen = null;
      if (isTaken || stored === seen) return;
      isTaken = true;
      this.forgetRefused(name);
      this.options.onTaken();
    };
    const close = (): void => void this.checks.delete(name);
    this.checks.set(name, check);
    return {
      date,
      append: (kept, origin) => {
        check();
        const line = journalLine(written, kept, origin);
        if (isTaken || line === undefined) return;
        [text, written] = [text + line, kept];
        if (this.store(name, text)) seen = text;
      },
      close,
      remove: () => {
        close();
        if (!isTaken) this.remove(name);
      },
    };
  }

  /** For when another tab has written something. */
  checkOpen(): void {
    for (const check of Array.from(this.checks.values())) check();
  }

  /** Those that are not open in this tab. One that is damaged, or from a newer Chuhe, is left alone. */
  shelved(): NamedJournal[] {
    const names = new Set([...this.storedNames(), ...this.refused.keys()]);
    return [...names].filter((name) => !this.checks.has(name)).flatMap((name) => this.read(name) ?? []);
  }

  /** The games whose latest moves are only in this page. */
  unsaved(): NamedJournal[] {
    return [...this.refused.keys()].flatMap((name) => this.read(name) ?? []);
  }

  read(name: string): NamedJournal | undefined {
    const text = this.refused.get(name) ?? this.stored(name) ?? '';
    const journal = readJournal(text, { today: this.options.today(), gameId: name.split('.')[0]! });
    return journal.ok ? { ...journal.value, name } : undefined;
  }

  private remove(name: string): void {
    if (this.stored(name) !== null) this.options.getStorage().removeItem(PREFIX + name);
    this.forgetRefused(name);
  }

  private store(name: string, text: string): boolean {
    try {
      this.options.getStorage().setItem(PREFIX + name, text);
    } catch (error) {
      this.refused.set(name, text);
      this.options.onRefusal(refusalOf(error));
      return false;
    }
    this.forgetRefused(name);
    return true;
  }

  private forgetRefused(name: string): void {
    if (this.refused.delete(name) && this.refused.size === 0) this.options.onRefusal(null);
  }

  // Blocked storage holds nothing, and is reported when there is something to write.
  private stored(name: string): string | null {
    try {
      return this.options.getStorage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  private storedNames(): string[] {
    try {
      const storage = this.options.getStorage();
      return Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '')
        .filter((key) => key.startsWith(PREFIX) && key.endsWith(JOURNAL_SUFFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}
