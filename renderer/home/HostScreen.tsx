import { useState, type ReactNode } from 'react';
import type { HostRequest, ListenFailure } from '../../shared/owner/api';
import type { ChatRule } from '../../shared/protocol/company';
import { DEFAULT_TERMS, type Terms } from '../../shared/table/terms';
import { Disc } from '../board/Disc';
import { useStrings } from '../settings/store';
import { ChatRuleChoice } from '../table/ChatRuleChoice';
import { describeTerms } from '../terms/describe';
import { draftOf, termsOf } from '../terms/draft';
import { TermsForm } from '../terms/TermsForm';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Choice } from '../ui/Choice';
import { Notice } from '../ui/Notice';
import { Page } from '../ui/Page';
import { useOwner } from './owner';

function SideOption({ side }: { readonly side: HostRequest['side'] }): ReactNode {
  const strings = useStrings();
  const { host } = strings;
  const hints = { red: host.movesFirst, black: host.movesSecond, random: host.randomHint };
  return (
    <>
      {side === 'random' ? <Disc side="black" /> : <Disc side={side} role="general" />}
      <strong>{side === 'random' ? host.random : strings.side[side]}</strong>
      <span className="soft">{hints[side]}</span>
    </>
  );
}

export function HostScreen({
  terms: firstTerms,
  onBack,
}: {
  readonly terms: Terms;
  readonly onBack: () => void;
}): ReactNode {
  const strings = useStrings();
  const { home, host, listenFailure } = strings;
  const { api } = useOwner();
  const [side, setSide] = useState<HostRequest['side']>('red');
  const [originalOpponent, setOriginalOpponent] = useState(false);
  const [draft, setDraft] = useState(() => draftOf(firstTerms));
  const terms = originalOpponent ? DEFAULT_TERMS : termsOf(draft);
  const [entry, setEntry] = useState<'anyone' | 'withCode'>('anyone');
  const [chatRule, setChatRule] = useState<ChatRule>('free');
  const [failure, setFailure] = useState<ListenFailure | null>(null);
  const [opening, setOpening] = useState(false);

  async function start(anyPort: boolean): Promise<void> {
    if (!terms) return;
    setOpening(true);
    const result = await api.host({
      side,
      terms,
      originalOpponent,
      needsCode: entry === 'withCode',
      chatRule,
      anyPort,
    });
    setOpening(false);
    setFailure(result.ok ? null : result.error);
  }

  const otherPort = failure?.code !== 'no-such-address' && (
    <Button onClick={() => void start(true)}>{host.otherPort}</Button>
  );
  return (
    <Page title={home.host} onBack={onBack}>
      <p className="soft">{host.firewall}</p>
      <div className="card form">
        <Choice
          className="sides"
          label={host.yourSide}
          value={originalOpponent ? 'red' : side}
          options={['red', 'black', 'random']}
          disabled={originalOpponent}
          show={(option) => <SideOption side={option} />}
          onChange={setSide}
        />
        {!originalOpponent && (
          <details className="terms">
            <summary>
              <span className="field-label">{strings.terms.title}</span>
              <span className="soft">{terms && describeTerms(strings, terms, 1).join(' · ')}</span>
            </summary>
            <TermsForm draft={draft} players={[strings.table.you, strings.table.opponent]} onChange={setDraft} />
          </details>
        )}
        <details className="terms">
          <summary>
            <span className="field-label">{strings.guests.title}</span>
            <span className="soft">{`${host[entry]} · ${strings.terms.labelled(strings.chat.title, strings.chat.rules[chatRule])}`}</span>
          </summary>
          <div className="terms-form">
            <Choice
              label={host.entry}
              value={entry}
              options={['anyone', 'withCode']}
              show={(option) => host[option]}
              onChange={setEntry}
            />
            <ChatRuleChoice value={chatRule} onChange={setChatRule} />
          </div>
        </details>
        <Checkbox
          label={host.original}
          hint={host.originalHint}
          checked={originalOpponent}
          onChange={setOriginalOpponent}
        />
        {failure && (
          <Notice warning actions={otherPort}>
            {listenFailure[failure.code](failure.port)} {failure.code === 'port-in-use' && host.portAdvice}
          </Notice>
        )}
        <Button primary disabled={opening || !terms} onClick={() => void start(false)}>
          {host.start}
        </Button>
      </div>
    </Page>
  );
}
