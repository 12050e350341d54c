import { existsSync, readFileSync } from 'node:fs';

/** Public test cases kept beside the checkout. They are not part of the project, so there may be none. */
export function referenceCases(name: string) {
  const file = new URL(`../../../shared/cases/${name}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
}
