// Keeps the library's copies of a tournament's games in step with its ledger.
import { gameKey, type Ledger } from '../../shared/club/tournament/ledger';
import { boardGameId, outcomeAt } from '../../shared/club/tournament/outcomes';
import { labelsOf, playersIn, type Pairing, type PlayerId } from '../../shared/club/tournament/tournament';
import { bySide } from '../../shared/rules/sides';
import type { EventJournal } from '../storage/event-file';
import type { GameFiles } from '../storage/game-files';

type Board = readonly [round: number, board: number];

function boardsWhere(ledger: Ledger, isWanted: (pairing: Pairing, ...at: Board) => boolean): Board[] {
  return ledger.tournament.rounds.flatMap((pairings, index) =>
    pairings.flatMap((pairing, at): Board[] =>
      pairing.black !== null && isWanted(pairing, index + 1, at + 1) ? [[index + 1, at + 1]] : [],
    ),
  );
}

export class FiledGames {
  constructor(
    private readonly files: GameFiles,
    private readonly journal: EventJournal,
  ) {}

  followResult(round: number, board: number): void {
    this.amend([[round, board]], true);
  }

  /** A name may change a namesake's label too. */
  followNames(before: ReadonlyMap<PlayerId, string>): void {
    const labels = labelsOf(this.journal.ledger.tournament);
    const isRenamed = (pairing: Pairing): boolean => playersIn(pairing).some((id) => labels.get(id) !== before.get(id));
    this.amend(boardsWhere(this.journal.ledger, isRenamed), false);
  }

  /** A crash may have come between a correction and the change to its game's file. */
  catchUp(): void {
    const { ledger } = this.journal;
    const isCorrected = ({ result }: Pairing, ...at: Board): boolean =>
      (ledger.games.get(gameKey(...at)) ?? { result }).result !== result;
    this.amend(boardsWhere(ledger, isCorrected), true);
  }

  private amend(boards: readonly Board[], withResult: boolean): void {
    const { key, ledger } = this.journal;
    const labels = labelsOf(ledger.tournament);
    for (const [round, board] of boards) {
      const pairing = ledger.tournament.rounds[round - 1]![board - 1]!;
      void this.files.amend({
        gameId: ledger.games.get(gameKey(round, board))?.id ?? boardGameId(key, round, board),
        names: bySide((side) => labels.get(pairing[side]!)!),
        outcome: withResult ? outcomeAt(ledger, round, board) : undefined,
      });
    }
  }
}
