import type { Notation } from '../../shared/notation/write';
import { useLanguage, useSetting } from './settings';

export function useNotation(): Notation {
  const language = useLanguage();
  const setting = useSetting('notation');
  if (setting === 'wxf' || (setting === 'auto' && !language.startsWith('zh'))) return 'wxf';
  return language === 'zh-Hant' ? 'traditional' : 'simplified';
}
