import type { Problem } from '../../shared/owner/api';
import { errorCode } from '../system';

export type Report = (problem: Problem) => void;

export function writeProblem(path: string, error: unknown): Problem {
  const code = errorCode(error);
  return { code: code === 'ENOSPC' || code === 'EDQUOT' ? 'disk-full' : 'unwritable', path };
}

/** Where a damaged file is kept, out of the way. */
export function asideName(path: string): string {
  return `${path}.damaged-${Date.now()}`;
}
