import './chat.css';
import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { MAX_CHAT_LENGTH, PHRASES, type ChatLine, type Remark } from '../../../shared/rooms/game/chat-lines';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { describeRemark, speakerName } from '../../parts/table-words';
import { sendMessage, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useStrings } from '../../ui/settings';
import { useFleeting } from '../../ui/use-fleeting';

export function useHasUnreadChat(): boolean {
  return useTableStore(({ view, readLines }) => view.chat.some(({ id, isYours }) => !isYours && !readLines.has(id)));
}

const PREVIEW_MS = 4000;

/** A line that has just come while the chat is closed. */
export function ChatPreview(): ReactNode {
  const strings = useStrings();
  const [line, setLine] = useFleeting<ChatLine>(PREVIEW_MS);
  useEffect(
    () =>
      useTableStore.subscribe(({ news, wantsChat }, before) => {
        if (wantsChat) setLine(null);
        else if (news !== before.news && news?.kind === 'chat') setLine(news.line);
      }),
    [setLine],
  );
  return (
    line && (
      <p className="notice chat-preview">
        {strings.terms.labelled(speakerName(strings, line), describeRemark(strings, line.remark))}
      </p>
    )
  );
}

export function Chat({ table, isConnected }: { readonly table: TableView; readonly isConnected: boolean }): ReactNode {
  const strings = useStrings();
  const { chat } = strings;
  const lines = useTableStore(({ view }) => view.chat);
  const [draft, setDraft] = useState('');
  const [isTooFast, setTooFast] = useState(false);
  const lastSaid = useRef<Remark>(undefined);
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    useTableStore.setState({ readLines: new Set(lines.map(({ id }) => id)) });
  }, [lines]);

  // Words that the host has turned down are given back.
  useEffect(
    () =>
      useTableStore.subscribe(({ news }, before) => {
        if (news === before.news || news?.kind !== 'refusal' || news.code !== 'too-fast') return;
        const said = lastSaid.current;
        setTooFast(true);
        if (said && 'text' in said) setDraft((typed) => typed || said.text);
      }),
    [],
  );

  function say(remark: Remark): void {
    lastSaid.current = remark;
    setTooFast(false);
    sendMessage({ kind: 'say', remark });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (draft.trim() !== '') say({ text: draft });
    setDraft('');
  }

  return (
    <div className="chat">
      <div
        className="chat-log"
        ref={log}
        role="log"
        aria-label={chat.title}
        tabIndex={0}
        onKeyDown={(event) => event.stopPropagation()}
      >
        {lines.map((line) => (
          <p key={line.id}>
            <bdi className={`speaker ${line.side ?? 'spectator'}`}>{speakerName(strings, line)}</bdi>{' '}
            {!line.side && line.name && <span className="soft">({strings.guests.spectator}) </span>}
            <bdi>{describeRemark(strings, line.remark)}</bdi>
          </p>
        ))}
      </div>
      {isTooFast && (
        <p className="soft" role="status">
          {strings.refusal['too-fast']}
        </p>
      )}
      {isWatching(table) && !table.outcome && <p className="soft">{chat.heldBack}</p>}
      <div className="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} disabled={!isConnected} onClick={() => say({ phrase })}>
            {chat.phrases[phrase]}
          </Button>
        ))}
      </div>
      {table.allowed.includes('say') ? (
        <form className="field" onSubmit={submit}>
          <input
            type="text"
            aria-label={chat.message}
            placeholder={chat.message}
            value={draft}
            maxLength={MAX_CHAT_LENGTH}
            autoComplete="off"
            enterKeyHint="send"
            onChange={({ target }) => setDraft(target.value)}
          />
          <button
            type="submit"
            className="icon-button"
            aria-label={chat.send}
            title={chat.send}
            disabled={!isConnected}
          >
            <SendHorizontal aria-hidden />
          </button>
        </form>
      ) : (
        <p className="soft">{chat.phrasesOnly}</p>
      )}
    </div>
  );
}
