import { parsePoint, pointName } from '../rules/points';
import type { Move } from '../rules/position';

export function makeIccs({ from, to }: Move): string {
  return pointName(from) + pointName(to);
}

/** Reads `h2e2` or `H2-E2`. */
export function parseIccs(text: string): Move | undefined {
  const [, first = '', second = ''] = /^([a-i]\d)-?([a-i]\d)$/.exec(text.toLowerCase()) ?? [];
  const [from, to] = [parsePoint(first), parsePoint(second)];
  return from === undefined || to === undefined ? undefined : { from, to };
}
