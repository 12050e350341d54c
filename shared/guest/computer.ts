import { computerName, type EngineFault, type Level } from '../engine/answers';
import type { Opponent } from '../engine/opponent';
import { chancesOf } from '../engine/review/chances';
import { guestPacket } from '../protocol/messages';
import { stamped, type Packet } from '../protocol/packets';
import { openOffer, phaseOf, stampOf, type Offer, type TableView } from '../rooms/game/state';
import { oddsOf } from '../rules/odds';
import { WXF_RULES } from '../rules/referee';
import type { Side } from '../rules/sides';
import { moveAt } from './thinking-time';
import { Visit, type VisitOptions } from './visit';

export interface ComputerOptions extends Pick<VisitOptions, 'token' | 'code' | 'redial' | 'time'> {
  readonly level: Level;
  readonly opponent: Opponent;
  /** It makes no move until it is told to try again. */
  readonly onFault: (fault: EngineFault) => void;
  readonly onChange?: () => void;
}

/** It takes a draw when it is losing, or when a long game is level. Having given odds, it plays a long game first. */
const DRAW = { whenUnder: 0.35, orUnder: 0.55, fromPly: 60 };

/** The computer as a guest: it sees what any guest sees, and is refereed like one. */
export class Computer {
  readonly visit: Visit;
  private thinking: { readonly moment: string; readonly abort: AbortController } | undefined;

  constructor(private readonly options: ComputerOptions) {
    const { token, code, redial, level, opponent, time, onChange } = options;
    const follow = (): void => {
      onChange?.();
      queueMicrotask(() => this.follow());
    };
    this.visit = new Visit({
      token,
      code,
      redial,
      level,
      name: computerName(level),
      time,
      onView: follow,
      onConnection: follow,
    });
    opponent.warmUp(level);
  }

  tryAgain(): void {
    this.stopThinking();
    this.follow();
  }

  private follow(): void {
    const { view, connection } = this.visit;
    const [table, side] = [view.table, view.table?.you[0]];
    if (!table || !side || connection.state !== 'connected') return this.stopThinking();
    const offer = openOffer(table);
    const isAsked = offer !== undefined && offer.by !== side;
    const isToMove = phaseOf(table) === 'playing' && !table.pause && table.game.position.turn === side;
    if (!isAsked && !isToMove) return this.stopThinking();
    const moment = `${table.gameId} ${table.revision} ${isAsked ? offer.id : 'move'}`;
    if (this.thinking?.moment === moment) return;
    this.stopThinking();
    this.thinking = { moment, abort: new AbortController() };
    const { signal } = this.thinking.abort;
    void (isAsked ? this.answer(offer, table, side, signal) : this.move(table, signal));
  }

  private async answer({ id, kind }: Offer, table: TableView, side: Side, signal: AbortSignal): Promise<void> {
    const rules = table.terms.rules ?? WXF_RULES;
    const score = kind === 'draw' ? await this.options.opponent.appraise(table.game, rules, signal) : undefined;
    const givesOdds = side === 'red' && oddsOf(table.terms) !== undefined;
    const bar = table.game.plies.length >= DRAW.fromPly ? DRAW.orUnder : givesOdds ? 0 : DRAW.whenUnder;
    const agrees = kind !== 'draw' || (score !== undefined && chancesOf(score, side) < bar);
    if (!signal.aborted) this.send(table, guestPacket({ kind: 'answer', id, answer: agrees ? 'accept' : 'decline' }));
  }

  private async move(table: TableView, signal: AbortSignal): Promise<void> {
    const { level, onFault } = this.options;
    const answer = await moveAt(table, level, this.options, signal);
    if (signal.aborted) return;
    if (!answer.ok) return answer.error === 'stopped' ? undefined : onFault(answer.error);
    const { best } = answer.value;
    this.send(table, { kind: 'move', piece: table.game.position.board[best.from]!, to: best.to });
  }

  private send(table: TableView, packet: Packet): void {
    this.visit.send(stamped(packet, stampOf(table)));
  }

  private stopThinking(): void {
    this.thinking?.abort.abort();
    this.thinking = undefined;
  }
}
