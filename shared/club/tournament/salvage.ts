// Plays a ledger's lines back. What a damaged line held is worked out from the others and from the games' own files,
// so that it does not take with it all that depends on it.
import { parseJson, type JsonLine } from '../../json';
import { cleanName } from '../../names';
import { makeIccs } from '../../notation/iccs';
import type { Loss } from '../../records/loss';
import { mainLine, type GameRecord } from '../../records/record';
import { playerOf } from '../../records/tags';
import { SIDES } from '../../rules/sides';
import { z } from '../../schema';
import { entrySchema, newLedger, unplayed, withEntry, type Entry, type Ledger } from './ledger';
import {
  enteringSchema,
  isPending,
  MAX_PLAYERS,
  playersIn,
  type Entering,
  type Format,
  type Pairing,
  type PlayerId,
} from './tournament';

/** What the rest of the data folder shows of the tournament. */
export interface Evidence {
  readonly filedGame: (round: number, board: number) => GameRecord | undefined;
  readonly hasTables: (round: number) => boolean;
}

export interface Replayed {
  readonly ledger: Ledger;
  /** They give that ledger. */
  readonly entries: readonly Entry[];
  /** Present if any line could not be used, and empty if the rest made up for it. */
  readonly losses: readonly Loss[] | undefined;
}

const UNKNOWN_NAME = '?';
export const ENTRY_OPENING = new RegExp(
  `(?=\\{"kind":"(?:${entrySchema.def.options.flatMap(({ shape }) => shape.kind.def.values).join('|')})")`,
);
const entrantSchema = z.extend(enteringSchema, { id: z.int().check(z.minimum(1)) });

function playersNamedBy(entry: Entry): PlayerId[] {
  if (entry.kind === 'enter') return entry.players.slice(0, 1).map(({ id }) => id - 1);
  if (entry.kind === 'sections') return entry.players.map(([id]) => id);
  if ('pairings' in entry) return entry.pairings.flatMap(playersIn);
  return 'player' in entry ? [entry.player] : 'one' in entry ? [entry.one, entry.other] : [];
}

class Salvage {
  readonly entries: Entry[] = [];
  private readonly legible = new Map<PlayerId, Entering>();
  private readonly lostRounds: number[] = [];
  private damagedLines = 0;
  private repairs = 0;

  constructor(
    public ledger: Ledger,
    private readonly founded: string,
    private readonly evidence: Evidence,
  ) {}

  read({ text, value }: JsonLine): void {
    const entry = entrySchema.safeParse(value).data;
    if (entry && this.damagedLines > 0) this.supplyBefore(entry);
    if (entry && this.take(entry)) return;
    const followsFromLoss = entry && this.damagedLines > 0 && (entry.kind === 'swap' || entry.kind === 'result');
    if (!followsFromLoss) this.damagedLines++;
    if (!entry) this.readNames(text);
  }

  finish(): Loss[] | undefined {
    if (this.damagedLines === 0) return undefined;
    const { rounds, draft } = this.ledger.tournament;
    if (draft && this.evidence.hasTables(rounds.length + 1)) this.supplyRound();
    const boards = this.ledger.tournament.rounds.flatMap((pairings, index) =>
      pairings.map((pairing, at) => ({ pairing, round: index + 1, board: at + 1 })),
    );
    const unscored = boards.filter(({ pairing, round, board }) => !this.consultFile(pairing, round, board));
    const results = unscored.filter(({ round }) => round < this.ledger.tournament.rounds.length || draft);
    const nameless = this.ledger.tournament.players.filter(({ name }) => name === UNKNOWN_NAME).length;
    const unexplained = this.damagedLines - this.repairs - results.length;
    return [
      ...this.lostRounds.map((round): Loss => ({ kind: 'round', round })),
      ...results.map(({ round, board }): Loss => ({ kind: 'result', round, board })),
      ...(nameless > 0 ? [{ kind: 'names', count: nameless } as const] : []),
      ...(unexplained > 0 ? [{ kind: 'lines', count: unexplained } as const] : []),
    ];
  }

  private take(entry: Entry): boolean {
    const next = withEntry(this.ledger, entry);
    if (next) this.entries.push(entry);
    this.ledger = next ?? this.ledger;
    return next !== undefined;
  }

  private readNames(line: string): void {
    for (const [text] of line.matchAll(/\{[^{}]*\}/g)) {
      const entrant = entrantSchema.safeParse(parseJson(text)).data;
      if (entrant) this.legible.set(entrant.id, entrant);
    }
    this.supplyPlayers(Math.max(0, ...this.legible.keys()));
  }

  private supplyBefore(entry: Entry): void {
    this.supplyPlayers(Math.max(0, ...playersNamedBy(entry)));
    if (!('round' in entry)) return;
    const played = this.ledger.tournament.rounds.length;
    if (entry.kind === 'start' && entry.round === played)
      this.repairs += Number(this.take({ kind: 'take-back', round: played }));
    if (entry.round - Number(entry.kind === 'start') === played + 1) this.supplyRound();
  }

  private supplyPlayers(upTo: PlayerId): void {
    const { lastId } = this.ledger;
    if (upTo <= lastId || upTo > lastId + MAX_PLAYERS) return;
    const ids = Array.from({ length: upTo - lastId }, (_, at) => lastId + 1 + at);
    this.take({
      kind: 'enter',
      players: ids.map((id) => ({ name: UNKNOWN_NAME, note: '', ...this.legible.get(id), id })),
    });
    this.repairs = Math.min(this.repairs + 1, this.damagedLines);
  }

  /** A round starts as it was last drafted. */
  private supplyRound(): void {
    const { tournament, dates } = this.ledger;
    const round = tournament.rounds.length + 1;
    if (!tournament.draft) this.lostRounds.push(round);
    const date = this.evidence.filedGame(round, 1)?.tags.Date?.replaceAll('.', '-') ?? dates.at(-1) ?? this.founded;
    this.take({ kind: 'start', round, date, pairings: unplayed(tournament.draft ?? []) });
    this.repairs++;
  }

  /** Takes a missing name or result from the game's file, and says whether the board has a result now. */
  private consultFile(pairing: Pairing, round: number, board: number): boolean {
    const nameless = SIDES.filter((side) =>
      this.ledger.tournament.players.some(({ id, name }) => id === pairing[side] && name === UNKNOWN_NAME),
    );
    const filed = pairing.black === null ? undefined : this.evidence.filedGame(round, board);
    if (!filed) return !isPending(pairing);
    for (const side of nameless)
      this.take({ kind: 'rename', player: pairing[side]!, name: cleanName(playerOf(filed.tags, side)), note: '' });
    if (filed.result === '*' || filed.result === pairing.result) return !isPending(pairing);
    if (!isPending(pairing)) {
      // The lost line may have been a correction, which the game's file has had too.
      if (filed.tags.Termination === 'organiser')
        this.repairs += Number(this.take({ kind: 'result', round, board, result: filed.result }));
      return true;
    }
    const game = { moves: mainLine(filed.root).map(makeIccs), reason: filed.tags.Termination };
    this.repairs++;
    return this.take(entrySchema.parse({ kind: 'result', round, board, result: filed.result, game }));
  }
}

export function replayLedger(
  format: Format,
  founded: string,
  lines: readonly JsonLine[],
  evidence: Evidence,
): Replayed {
  const salvage = new Salvage(newLedger(format), founded, evidence);
  for (const line of lines) salvage.read(line);
  const losses = salvage.finish();
  return { ledger: salvage.ledger, entries: salvage.entries, losses };
}
