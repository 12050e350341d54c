import { unplayed } from '../../shared/club/tournament/ledger';
import { activePlayers, stageOf, type Round, type Tournament } from '../../shared/club/tournament/tournament';
import type { OrderFault } from '../../shared/owner/club';
import type { EventJournal } from '../storage/event-file';

export function whyNoRound(tournament: Tournament): OrderFault | undefined {
  const stage = stageOf(tournament);
  if (stage !== 'between') return stage === 'playing' ? 'round-running' : 'not-now';
  return activePlayers(tournament).length < 2 ? 'too-few' : undefined;
}

/** Pairs a tournament's next round on another thread, while results and entries go on coming. */
export class Drafter {
  /** Present while a round is being paired. */
  pending: Promise<OrderFault | undefined> | undefined;
  private wasAsked = false;
  private isClosed = false;

  constructor(
    private readonly journal: EventJournal,
    private readonly pair: (tournament: Tournament) => Promise<Round>,
  ) {}

  /** A draft is made when the organiser has `asked`, and again when a change of players has `spoilt` it. */
  draft(cause: 'asked' | 'spoilt'): Promise<OrderFault | undefined> {
    this.wasAsked ||= cause === 'asked';
    return (this.pending ??= this.pairLatest().finally(() => {
      this.pending = undefined;
      this.wasAsked = false;
    }));
  }

  close(): void {
    this.isClosed = true;
  }

  private async pairLatest(): Promise<OrderFault | undefined> {
    const { tournament } = this.journal.ledger;
    const fault = whyNoRound(tournament);
    if (fault) return fault;
    const pairings = unplayed(await this.pair(tournament));
    if (this.isClosed) return 'not-now';
    // A pairing of the tournament as it was would be stale.
    if (this.journal.ledger.tournament !== tournament) return this.pairLatest();
    return this.journal.add({ kind: 'draft', pairings, ...(!this.wasAsked && { isRedone: true }) })
      ? undefined
      : 'not-now';
  }
}
