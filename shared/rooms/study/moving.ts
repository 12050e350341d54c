import { forkAt, type Path } from '../../records/paths';
import type { Branch } from '../../records/record';
import { sequelAt } from '../../records/sequel';
import { isSameMove, type Move } from '../../rules/position';
import type { Change } from './board';

/**
 * What it is to play a move at the end of a path: following it if the tree has it, and otherwise adding it.
 * Unless the main line `mayGrow`, a move after its end goes into a sequel.
 */
export function changeForMove(root: Branch, path: Path, { from, to }: Move, mayGrow: boolean): Change {
  const move = { from, to };
  const fork = forkAt(root, path);
  const known = fork.findIndex((each) => isSameMove(each, move));
  if (known >= 0) return { kind: 'go', path: [...path, known] };
  if (mayGrow || fork.length > 0 || path.length === 0 || path.some(Boolean)) return { kind: 'add', path, move };
  const stem = path.slice(0, -1);
  const sequel = sequelAt(forkAt(root, stem));
  return sequel < 0 ? { kind: 'sequel', path, move } : changeForMove(root, [...stem, sequel], move, true);
}
