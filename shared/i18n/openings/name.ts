import { STANDARD_NAMES } from '../../openings/names';
import type { Language } from '../../owner/settings';
import { JOINTS, TERMS } from './terms';

const SIMPLIFIED = '开边马过钩飞顺对进横转风宫红车鸳鸯龟单骑两头后补弃双盘兑缓压连';
const TRADITIONAL = '開邊馬過鉤飛順對進橫轉風宮紅車鴛鴦龜單騎兩頭後補棄雙盤兌緩壓連';

const LONGEST_FIRST = Object.keys({ ...TERMS, ...JOINTS }).sort((one, other) => other.length - one.length);
const ANY_TERM = new RegExp(LONGEST_FIRST.join('|'), 'g');

function translated(name: string, column: 0 | 1): string {
  let followsTerm = false;
  const text = name.replace(ANY_TERM, (word) => {
    const [term, wantsComma] = [TERMS[word], followsTerm];
    followsTerm = term !== undefined;
    return term ? (wantsComma ? ', ' : '') + term[column] : JOINTS[word]![column];
  });
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function openingName(code: string, language: Language): string {
  const name = STANDARD_NAMES[code] ?? '';
  if (language === 'zh-Hans') return name;
  if (language === 'zh-Hant') return name.replace(/./g, (each) => TRADITIONAL[SIMPLIFIED.indexOf(each)] ?? each);
  return translated(name, language === 'en' ? 0 : 1);
}
