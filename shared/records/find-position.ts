import { hashOf } from '../rules/hash';
import { play, type Position } from '../rules/position';
import type { Path } from './paths';
import { walk, type Branch, type GameRecord } from './record';

interface Step {
  readonly branch: Branch;
  readonly position: Position;
  readonly before?: Step;
}

/** The way to where a record first reaches a position: on its main line, or else in a variation. */
export function pathTo({ root, start }: GameRecord, wanted: Position): Path | undefined {
  const goal = hashOf(wanted);
  const first: Step = { branch: root, position: start };
  let found = hashOf(start) === goal ? first : undefined;
  walk(root, first, (node, before) => {
    const step = { branch: node, position: play(before.position, node), before };
    if (!found && hashOf(step.position) === goal) found = step;
    return step;
  });
  const path: number[] = [];
  for (let step = found; step?.before; step = step.before)
    path.push(step.before.branch.children.findIndex((child) => child === step?.branch));
  return found && path.reverse();
}
