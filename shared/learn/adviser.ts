// The engine, as exercises and the finder of puzzles ask it. A question that gets no answer throws `Unanswered`.
import type { Appraisal, EngineLine } from '../engine/answers';
import { appraiseEnd } from '../engine/endings';
import { requestFor, Unanswered, type Think } from '../engine/requests';
import type { Game } from '../rules/game';
import type { Rules } from '../rules/referee';

/** Another program's engine is given time instead of nodes. */
const NODES_PER_MS = 400;

export class Adviser {
  constructor(
    private readonly think: Think,
    private readonly rules: Rules | null,
  ) {}

  /** The best first. The game has a legal move. */
  async lines({ start, plies }: Game, nodes: number, count: number): Promise<readonly EngineLine[]> {
    const effort = { nodes, ms: nodes / NODES_PER_MS };
    const answer = await this.think(requestFor({ start, moves: plies, rules: this.rules }, effort, count));
    if (!answer.ok) throw new Unanswered(answer.error);
    if (answer.value.lines.length === 0) throw new Unanswered({ code: 'no-score', detail: '' });
    return answer.value.lines;
  }

  async appraise(game: Game, nodes: number): Promise<Appraisal> {
    const ended = appraiseEnd(game, this.rules);
    if (ended) return ended;
    const [best] = await this.lines(game, nodes, 1);
    return { score: best!.score, line: best!.moves };
  }
}
