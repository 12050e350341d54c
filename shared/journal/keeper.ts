import { isResumable, isSameOutcome, isUnderWay, phaseOf, UNFINISHED, type Outcome } from '../rooms/game/state';
import type { Table } from '../rooms/game/table';
import { isTable, type Kept, type Origin } from './lines';

export const JOURNAL_SUFFIX = '.jsonl';

export interface Journal {
  /** The day on which the game began. */
  readonly date: string;
  append(kept: Kept, origin: Origin): void;
  close(): void;
  /** Its game has been filed, whether or not this is still open. */
  remove(): void;
}

/** Where a device keeps its games: the data folder, or a browser's storage. */
export interface GameStorage {
  openJournal(name: string): Journal;
  /** `onFiled` is called once the game is safe, which may be long after this has settled. */
  file(kept: Kept, date: string, onFiled: () => void): Promise<void>;
  /** For a guest who comes back to ask how the game ended. */
  rememberResult?(ended: Table): void;
}

interface Filing {
  readonly outcome: Outcome | null;
  tried?: Promise<void>;
  isSafe: boolean;
  onSafe?: () => void;
}

interface Current {
  readonly journal: Journal;
  last: Kept;
  /** How the game stood when it was last sent to be filed. */
  filing?: Filing | undefined;
}

/** Two copies that share a data folder may each keep the same game, from the table or from either seat. */
function journalName(kept: Kept): string {
  return `${kept.gameId}.${isTable(kept) ? 'table' : kept.you.join('-')}${JOURNAL_SUFFIX}`;
}

/**
 * A game with no move is not worth a file, and anyone could make thousands. A forfeit is, where the result counts or
 * where the record is all that explains it.
 */
function isWorthFiling({ game, outcome, policy }: Kept): boolean {
  if (game.plies.length > 0 || !outcome) return game.plies.length > 0;
  return policy.isOfficial || outcome.reason === 'illegal-move' || outcome.reason === 'out-of-turn';
}

/** Follows the games at one table: each is journalled as it goes, and filed as PGN when it is over. */
export class GameKeeper {
  private current: Current | undefined;

  constructor(
    private readonly storage: GameStorage,
    private readonly origin: () => Origin,
  ) {}

  keep(kept: Kept): void {
    if (this.current?.last.gameId !== kept.gameId) this.shelveOrFinish(!isTable(kept));
    if (phaseOf(kept) === 'waiting') return;
    const current = (this.current ??= {
      journal: this.storage.openJournal(journalName(kept)),
      last: kept,
    });
    current.last = kept;
    current.journal.append(kept, this.origin());
    // An organiser may correct a result, or reopen the game.
    if (!kept.outcome || !isWorthFiling(kept)) current.filing = undefined;
    else if (!isSameOutcome(kept.outcome, current.filing?.outcome)) current.filing = this.file(current);
  }

  /** Leaves a game that could go on in its journal, and files any other. */
  shelve(): void {
    this.shelveOrFinish(true);
  }

  /** Files the game, as unfinished if need be. */
  finish(): void {
    this.shelveOrFinish(false);
  }

  /** Files another host's game as unfinished, and keeps its journal out of sight, to ask that host for the result. */
  drop(): void {
    const [{ current }, origin] = [this, this.origin()];
    if (!current || origin.venue !== 'joined' || !isUnderWay(current.last)) return this.finish();
    this.current = undefined;
    current.journal.append(current.last, { ...origin, isDropped: true });
    current.journal.close();
    this.file(current);
  }

  /** A club has said that this guest is at no table. A round may have been taken back, leaving no game to keep. */
  forgetIfUnplayed(): void {
    if (this.current?.last.game.plies.length === 0) this.finish();
  }

  private file({ last, journal }: Current): Filing {
    if (isTable(last)) this.storage.rememberResult?.({ ...last, outcome: last.outcome ?? UNFINISHED });
    const filing: Filing = { outcome: last.outcome, isSafe: false };
    filing.tried = this.storage.file(last, journal.date, () => {
      filing.isSafe = true;
      filing.onSafe?.();
    });
    return filing;
  }

  private shelveOrFinish(mayResume: boolean): void {
    const { current } = this;
    if (!current) return;
    this.current = undefined;
    const { journal, last } = current;
    if (mayResume && isResumable(last)) return journal.close();
    if (!isWorthFiling(last)) return journal.remove();
    // The journal is the only copy until the PGN is on the disk. If this run cannot put it there, the next one does.
    const filing = current.filing ?? this.file(current);
    if (filing.isSafe) return journal.remove();
    filing.onSafe = () => journal.remove();
    void filing.tried?.then(() => filing.isSafe || journal.close());
  }
}
