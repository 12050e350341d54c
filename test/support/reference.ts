import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

/** Public test files kept beside the checkout. They are not part of the project, so there may be none. */
export function referenceFile(name: string) {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  if (existsSync(path)) return path;
  test.skip(`the published ${name}, which is not beside this checkout`, () => expect.unreachable());
  return undefined;
}

export function referenceCases(name: string) {
  const path = referenceFile(`cases/${name}.json`);
  return path ? JSON.parse(readFileSync(path, 'utf8')) : [];
}
