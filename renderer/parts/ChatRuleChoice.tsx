import type { ReactNode } from 'react';
import { CHAT_RULES, type ChatRule } from '../../shared/rooms/game/chat-lines';
import { Choice } from '../ui/Choice';
import { useStrings } from '../ui/settings';

export function ChatRuleChoice(props: {
  readonly value: ChatRule;
  readonly onChange: (rule: ChatRule) => void;
}): ReactNode {
  const { chat } = useStrings();
  return <Choice label={chat.title} options={CHAT_RULES} show={(rule) => chat.rules[rule]} {...props} />;
}
