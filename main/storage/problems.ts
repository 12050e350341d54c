import { copyFileSync } from 'node:fs';
import type { Problem } from '../../shared/owner/api';
import type { Loss } from '../../shared/records/loss';
import { errorCode } from '../system/system';
import { replaceFileSync } from './replace-file';

export type Report = (problem: Problem) => void;

export function writeProblem(path: string, error: unknown): Problem {
  const code = errorCode(error);
  return { code: code === 'ENOSPC' || code === 'EDQUOT' ? 'disk-full' : 'unwritable', path };
}

/** Where a damaged file is kept, out of the way. */
export function asideName(path: string): string {
  return `${path}.damaged-${Date.now()}`;
}

/** Puts what could be saved of a damaged file in its place, and says what could not. Throws if the disk refuses. */
export function replaceDamaged(path: string, salvage: string, losses: readonly Loss[], report: Report): void {
  let kept = path;
  try {
    const aside = asideName(path);
    copyFileSync(path, aside);
    kept = aside;
    replaceFileSync(path, salvage);
  } finally {
    report({ code: 'damaged', path: kept, losses });
  }
}
