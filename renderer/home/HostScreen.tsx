import { useState, type ReactNode } from 'react';
import type { HostRequest, ListenFailure } from '../../shared/owner/api';
import type { ChatRule } from '../../shared/protocol/company';
import { DEFAULT_TERMS, type Terms } from '../../shared/table/terms';
import { useAllStrings } from '../library/strings';
import { useSetting } from '../settings/store';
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
import { LevelChoice, SideChoice } from './SeatChoices';

export function HostScreen({
  terms: firstTerms,
  onBack,
}: {
  readonly terms: Terms;
  readonly onBack: () => void;
}): ReactNode {
  const strings = useAllStrings();
  const { home, host, listenFailure } = strings;
  const { api } = useOwner();
  const [side, setSide] = useState<HostRequest['side']>('red');
  const [originalOpponent, setOriginalOpponent] = useState(false);
  const [draft, setDraft] = useState(() => draftOf(firstTerms));
  const terms = originalOpponent ? DEFAULT_TERMS : termsOf(draft);
  const [hasComputer, setHasComputer] = useState(false);
  const level = useSetting('level');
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
      level: hasComputer ? level : undefined,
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
        <SideChoice value={originalOpponent ? 'red' : side} disabled={originalOpponent} onChange={setSide} />
        {!originalOpponent && (
          <details className="terms">
            <summary>
              <span className="field-label">{strings.terms.title}</span>
              <span className="soft">{terms && describeTerms(strings, terms, 1).join(' · ')}</span>
            </summary>
            <TermsForm draft={draft} players={[strings.table.you, strings.table.opponent]} onChange={setDraft} />
            <div className="terms-form">
              <Checkbox
                label={strings.standIn.term}
                hint={strings.standIn.termHint}
                checked={draft.standIn}
                onChange={(standIn) => setDraft({ ...draft, standIn })}
              />
            </div>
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
          label={strings.computer.takesSeat}
          hint={strings.computer.takesSeatHint}
          checked={hasComputer}
          onChange={setHasComputer}
        />
        {hasComputer && <LevelChoice />}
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
