// What runs in the engine's worker, in a page or in Node. `built-in.ts` is its other end.
import type { Finding, Task } from './deepening';
import { Thinker, type EngineParts, type Thread } from './thinker';

export type Order =
  | { readonly kind: 'start'; readonly parts: EngineParts }
  | { readonly kind: 'search'; readonly task: Task; readonly isFresh: boolean }
  | { readonly kind: 'stop' };

export type Report =
  | { readonly kind: 'started' }
  | { readonly kind: 'found'; readonly finding: Finding }
  | { readonly kind: 'failed'; readonly detail: string };

/** Gives what is to hear the orders. Each but `stop` gets one report. */
export function serveEngine(thread: Thread, report: (report: Report) => void): (order: Order) => void {
  let thinker: Thinker | undefined;
  let isWanted = false;

  async function carryOut(order: Exclude<Order, { kind: 'stop' }>): Promise<Report> {
    if (order.kind === 'start') {
      thinker = new Thinker(order.parts, thread);
      return { kind: 'started' };
    }
    if (order.isFresh) thinker!.machine.forget();
    return { kind: 'found', finding: await thinker!.think(order.task, () => isWanted) };
  }

  return (order) => {
    isWanted = order.kind === 'search';
    if (order.kind !== 'stop')
      carryOut(order).then(report, (bug: unknown) => report({ kind: 'failed', detail: String(bug) }));
  };
}
