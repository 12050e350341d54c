import type { ReactNode } from 'react';
import { CHAT_RULES, type ChatRule } from '../../shared/protocol/company';
import { useStrings } from '../settings/store';
import { Choice } from '../ui/Choice';

export function ChatRuleChoice(props: {
  readonly value: ChatRule;
  readonly onChange: (rule: ChatRule) => void;
}): ReactNode {
  const { chat } = useStrings();
  return <Choice label={chat.title} options={CHAT_RULES} show={(rule) => chat.rules[rule]} {...props} />;
}
