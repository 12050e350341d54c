import { chancesOf } from '../../shared/engine/review';
import type { EngineFault, Level } from '../../shared/engine/thought';
import { Visit, type VisitOptions } from '../../shared/guest/visit';
import { guestPacket } from '../../shared/protocol/messages';
import { stamped, type Packet } from '../../shared/protocol/packets';
import type { Side } from '../../shared/rules/sides';
import { openOffer, phaseOf, stampOf, type Offer, type TableView } from '../../shared/table/state';
import { systemTime } from '../system';
import type { Engines } from './engines';

export interface ComputerOptions extends Pick<VisitOptions, 'token' | 'code' | 'redial'> {
  readonly level: Level;
  readonly engines: Engines;
  /** It makes no move until it is told to try again. */
  readonly onFault: (fault: EngineFault) => void;
  readonly onChange?: () => void;
}

/** It takes a draw when it is losing, or when a long game is level. */
const DRAW = { whenUnder: 0.35, orUnder: 0.55, fromPly: 60 };

/** The computer as a guest: it sees what any guest sees, and is refereed like one. */
export class Computer {
  readonly visit: Visit;
  private thinking: { readonly moment: string; readonly abort: AbortController } | undefined;
  private answered = '';
  private chances = { gameId: '', value: 0.5 };

  constructor(private readonly options: ComputerOptions) {
    const { token, code, redial, level, engines, onChange } = options;
    const follow = (): void => {
      onChange?.();
      queueMicrotask(() => this.follow());
    };
    this.visit = new Visit({
      token,
      code,
      redial,
      level,
      name: `Chuhe level ${level}`,
      time: systemTime,
      onPacket: follow,
      onConnection: follow,
    });
    engines.warmUp(level);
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
    if (offer && offer.by !== side && this.answered !== `${table.gameId} ${offer.id}`) {
      this.answered = `${table.gameId} ${offer.id}`;
      return this.send(
        table,
        guestPacket({ kind: 'answer', id: offer.id, answer: this.agreesTo(offer, table) ? 'accept' : 'decline' }),
      );
    }
    if (phaseOf(table) !== 'playing' || table.pause || table.game.position.turn !== side) return this.stopThinking();
    const moment = `${table.gameId} ${table.revision}`;
    if (this.thinking?.moment === moment) return;
    this.stopThinking();
    this.thinking = { moment, abort: new AbortController() };
    void this.move(table, side, this.thinking.abort.signal);
  }

  private agreesTo({ kind }: Offer, { gameId, game }: TableView): boolean {
    const chances = this.chances.gameId === gameId ? this.chances.value : 0.5;
    return kind !== 'draw' || chances < DRAW.whenUnder || (game.plies.length >= DRAW.fromPly && chances < DRAW.orUnder);
  }

  private async move(table: TableView, side: Side, signal: AbortSignal): Promise<void> {
    const { engines, level, onFault } = this.options;
    const answer = await engines.moveAt(table, level, signal);
    if (signal.aborted) return;
    if (!answer.ok) return answer.error === 'stopped' ? undefined : onFault(answer.error);
    const { best, lines } = answer.value;
    if (lines[0]) this.chances = { gameId: table.gameId, value: chancesOf(lines[0].score, side) };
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
