// `chuhe engine`: our engine for other programs, in UCI on standard input and output.
import { createInterface } from 'node:readline';
import { version } from '../../package.json';
import type { Finding } from '../../shared/engine/deepening';
import { scoreOfValue } from '../../shared/engine/encoding';
import { withoutRuledPast } from '../../shared/engine/endings';
import { TABLE_MEGABYTES, Thinker } from '../../shared/engine/thinker';
import { Turns } from '../../shared/engine/turns';
import { cleanLine } from '../../shared/names';
import { makeIccs } from '../../shared/notation/iccs';
import { newGame, type Game } from '../../shared/rules/game';
import { START } from '../../shared/rules/position';
import { WXF_RULES } from '../../shared/rules/referee';
import { readParts } from '../engine/built-in';
import { NODE_THREAD } from '../engine/node-thread';
import { parseGo, parsePosition, type Go } from './uci-orders';

const OPTIONS = {
  Hash: { initial: TABLE_MEGABYTES, most: 1024 },
  MultiPV: { initial: 1, most: 128 },
  Threads: { initial: 1, most: 1 },
};

/** A count hears no `stop`, and one ply more would take many minutes. */
const MAX_PERFT = 6;

const say = (line: string): void => void process.stdout.write(`${line}\n`);
const complain = (message: string): void => say(`info string ${cleanLine(message, 300)}`);

function reportDepth({ lines, nodes }: Finding, ms: number): void {
  for (const [rank, { value, depth, moves }] of lines.entries()) {
    const score = scoreOfValue(value);
    const effort = `nodes ${nodes} nps ${Math.round((1000 * nodes) / Math.max(1, ms))} time ${Math.round(ms)}`;
    const worth = 'mate' in score ? `mate ${score.mate}` : `cp ${score.cp}`;
    say(`info depth ${depth} multipv ${rank + 1} score ${worth} ${effort} pv ${moves.map(makeIccs).join(' ')}`);
  }
}

/** A search that has been asked for. One that is open-ended gives its move only once it is `released`. */
interface Asked {
  isStopped: boolean;
  readonly isOpenEnded: boolean;
  release: () => void;
}

class UciSession {
  private readonly turns = new Turns();
  private readonly asked = new Set<Asked>();
  /** Missing after a position that could not be set, so that no other is searched in its place. */
  private game: Game | undefined = newGame(START);
  private lines = 1;

  constructor(private readonly thinker: Thinker) {}

  /** Gives whether to go on listening. */
  hear(line: string): boolean {
    const [command = '', ...words] = line.trim().split(/\s+/);
    if (command === 'uci') this.greet();
    else if (command === 'isready') this.answerWhenReady();
    else if (command === 'ucinewgame') this.inTurn(() => this.thinker.machine.forget());
    else if (command === 'setoption') this.setOption(words.join(' '));
    else if (command === 'position') this.setPosition(words);
    else if (command === 'go') this.go(words);
    else if (command === 'stop' || command === 'quit' || command === 'ponderhit') this.stop(() => true);
    else if (command !== '' && command !== 'debug') complain(`Unknown command: ${command}`);
    return command !== 'quit';
  }

  /** A script's last search is seen through, unless nothing could end it. */
  async finish(): Promise<void> {
    this.stop(({ isOpenEnded }) => isOpenEnded);
    await this.turns.take(() => Promise.resolve());
  }

  private greet(): void {
    say(`id name Chuhe ${version}`);
    say('id author The Chuhe maintainers');
    for (const [name, { initial, most }] of Object.entries(OPTIONS))
      say(`option name ${name} type spin default ${initial} min 1 max ${most}`);
    say('uciok');
  }

  private answerWhenReady(): void {
    if (this.asked.size > 0) say('readyok');
    else this.inTurn(() => say('readyok'));
  }

  private inTurn(work: () => void | Promise<void>): void {
    this.turns.take(async () => work()).catch((bug: unknown) => complain(String(bug)));
  }

  private stop(isMeant: (asked: Asked) => boolean): void {
    for (const asked of [...this.asked].filter(isMeant)) {
      asked.isStopped = true;
      asked.release();
    }
  }

  private setOption(text: string): void {
    const [, given = text, written = ''] = /^name (.*?)(?: value (.*))?$/.exec(text) ?? [];
    const [name, { most = 0 } = {}] =
      Object.entries(OPTIONS).find(([each]) => each.toLowerCase() === given.toLowerCase()) ?? [];
    const value = /^\d+$/.test(written) ? Number(written) : 0;
    if (!name) complain(`No such option: ${given}`);
    else if (value < 1 || value > most) complain(`${name} takes a whole number from 1 to ${most}`);
    else if (name === 'MultiPV') this.lines = value;
    else if (name === 'Hash') this.inTurn(() => this.resizeTable(value));
  }

  private resizeTable(megabytes: number): void {
    if (!this.thinker.machine.resizeTable(1024 * megabytes)) complain('There is not that much memory');
  }

  private setPosition(words: readonly string[]): void {
    const game = parsePosition(words);
    this.game = game.ok ? withoutRuledPast(game.value, WXF_RULES) : undefined;
    if (!game.ok) complain(game.error);
  }

  private go(words: readonly string[]): void {
    const { game, lines } = this;
    const go = game && parseGo(words, game.position, complain);
    if (!go) {
      complain('There is no position to search');
      return this.inTurn(() => say('bestmove (none)'));
    }
    const { perft } = go;
    if (perft !== undefined) return this.inTurn(() => this.count(game, perft));
    const asked: Asked = { isStopped: false, isOpenEnded: go.isOpenEnded, release: () => undefined };
    const released = new Promise<void>((resolve) => (asked.release = resolve));
    this.asked.add(asked);
    this.inTurn(async () => {
      const answer = await this.search(game, { ...go, lines }, asked);
      if (go.waitsForStop) await released;
      this.asked.delete(asked);
      say(`bestmove ${answer}`);
    });
  }

  private count(game: Game, depth: number): void {
    if (depth > MAX_PERFT) return complain(`perft takes a whole number up to ${MAX_PERFT}`);
    this.thinker.machine.setGame(game, WXF_RULES);
    say(`Nodes searched: ${this.thinker.machine.perft(depth)}`);
  }

  private async search(game: Game, go: Go & { readonly lines: number }, asked: Asked): Promise<string> {
    const begun = performance.now();
    const report = (finding: Finding): void => reportDepth(finding, performance.now() - begun);
    const finding = await this.thinker.think({ ...go, game, rules: WXF_RULES }, () => !asked.isStopped, report);
    const [best, reply] = finding.lines[0]?.moves ?? [];
    if (!best) say('info depth 0 score mate 0');
    else if (this.thinker.machine.hasStopped) report(finding);
    return best ? makeIccs(best) + (reply ? ` ponder ${makeIccs(reply)}` : '') : '(none)';
  }
}

export async function runUci(engineFolder: string): Promise<void> {
  const session = new UciSession(new Thinker(await readParts(engineFolder), NODE_THREAD));
  for await (const line of createInterface({ input: process.stdin })) if (!session.hear(line)) break;
  await session.finish();
  process.stdin.destroy();
}
