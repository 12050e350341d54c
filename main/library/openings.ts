import { openingName } from '../../shared/i18n/openings/name';
import { STANDARD_NAMES } from '../../shared/openings/names';
import { LANGUAGES } from '../../shared/owner/settings';
import { fold } from './fold';

const CODE = /^[a-e]\d\d?$/;

/** The codes that a search means, or nothing if it names none. A code means itself, and its first two signs its family. */
export function openingsMatching(typed: string): Set<string> | undefined {
  // Black's cannon is drawn as 砲, and the names have 炮 for both.
  const words = typed
    .replaceAll('砲', '炮')
    .split(/[\s,:，：·]+/)
    .map(fold)
    .filter(Boolean);
  if (words.length === 0) return undefined;
  const fits = (code: string, name: string): boolean =>
    words.every((word) => (CODE.test(word) ? fold(code).startsWith(word) : name.includes(word)));
  return new Set(
    Object.keys(STANDARD_NAMES).filter((code) =>
      LANGUAGES.some((language) => fits(code, fold(openingName(code, language)))),
    ),
  );
}
