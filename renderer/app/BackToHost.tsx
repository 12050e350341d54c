import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { BROWSER_STRINGS } from '../../shared/i18n/browser/languages';
import { useService } from '../services/services';
import { useStrings } from '../ui/settings';
import { Tool } from '../ui/Tool';

/** For the tools of a game on this screen, which is kept. */
export function BackToHost(): ReactNode {
  const { browser } = useStrings(BROWSER_STRINGS);
  const host = useService('servingHost');
  return host && <Tool icon={Users} word={browser.host} label={browser.backToHost} onClick={host.enter} />;
}
