import { expect, test } from 'vitest';
import { BROWSER_STRINGS } from '../../../shared/i18n/browser/languages';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { STRINGS } from '../../../shared/i18n/dictionaries';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { chooseLanguage } from '../../../shared/i18n/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { OWNER_STRINGS } from '../../../shared/i18n/owner/languages';
import { BACKUP_STRINGS } from '../../../shared/i18n/backup/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh_HK.UTF-8'], 'zh-Hant'],
  [['fr-FR', 'vi-VN', 'en'], 'vi'],
  [['fr'], 'en'],
  [[], 'en'],
])('a system in %j gets %s', (locales, language) => expect(chooseLanguage('system', locales)).toBe(language));

/** Each template's path, with the blanks that its sentence uses. */
function blanksUsed(strings: object, path = ''): string[] {
  return Object.entries(strings).flatMap(([key, value]) => {
    if (typeof value === 'object') return blanksUsed(value, `${path}${key}.`);
    if (typeof value !== 'function' || key === 'piece') return [];
    return [`${path}${key}: ${['①', '②', '③'].filter((blank) => value('①', '②', '③').includes(blank)).join('')}`];
  });
}

test.each(['zh-Hans', 'zh-Hant', 'vi'] as const)('%s fills in the same blanks as English', (language) => {
  for (const strings of [
    STRINGS,
    HALL_STRINGS,
    CONSOLE_STRINGS,
    OWNER_STRINGS,
    BROWSER_STRINGS,
    LEARN_STRINGS,
    PEOPLE_STRINGS,
    TEACHING_STRINGS,
    BACKUP_STRINGS,
  ])
    expect(blanksUsed(strings[language]).sort()).toEqual(blanksUsed(strings.en).sort());
});
