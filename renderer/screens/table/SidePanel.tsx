import {
  BookOpen,
  Ellipsis,
  Eye,
  House,
  LogOut,
  MessageCircle,
  Pause,
  Settings,
  Users,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import type { TableView } from '../../../shared/rooms/game/state';
import { sharesScreen } from '../../parts/table-words';
import { ADDRESS } from '../../services/addresses';
import { useConnection, useTableStore } from '../../services/visit';
import { Dialog } from '../../ui/Dialog';
import { MoreDialog, type MoreItem } from '../../ui/MoreDialog';
import { goTo } from '../../ui/navigation';
import { toggleSound, useSetting, useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { AdditionsContext } from './additions';
import { Chat, useHasUnreadChat } from './Chat';
import { useIsCompact } from '../../parts/compact';
import { GuestsDialog } from './Guests';
import { useIsHost, useLeave } from './ways-out';

interface SidePanelProps {
  readonly table: TableView;
  readonly moves: ReactNode;
  /** These two go into the chat's sheet, which would hide them. */
  readonly notices: ReactNode;
  readonly ownClock: ReactNode;
  readonly isHidden: boolean;
  /** What only the game's own screen can do, for the menu. */
  readonly moreItems: readonly MoreItem[];
  /** Missing while a pause cannot be asked for. */
  readonly onPause: (() => void) | undefined;
  readonly children: ReactNode;
}

/** The moves or the chat, under a row of tools. */
export function SidePanel(props: SidePanelProps): ReactNode {
  const { table, moves, notices, ownClock, isHidden, moreItems, onPause, children } = props;
  const strings = useStrings();
  const { table: text, chat: chatText, guests } = strings;
  const connection = useConnection();
  const isHost = useIsHost();
  const onLeave = useLeave();
  const { tools } = use(AdditionsContext);
  const sound = useSetting('sound');
  const isCompact = useIsCompact();
  const hasUnread = useHasUnreadChat();
  const watching = useTableStore(({ view }) => view.audience.count);
  const wantsChat = useTableStore((store) => store.wantsChat);
  const [dialog, setDialog] = useState<'more' | 'guests' | null>(null);

  // Neither a classic opponent nor the computer could read it.
  const hasReader = table.policy.bothReadChat && !table.seats.red?.level && !table.seats.black?.level;
  const hasChat = table.allowed.includes('say-phrase') && !sharesScreen(table) && (hasReader || watching > 0);
  const chat = hasChat && wantsChat && <Chat table={table} isConnected={connection.state === 'connected'} />;
  const showChat = (isWanted: boolean): void => useTableStore.setState({ wantsChat: isWanted });
  const isChatInPanel = Boolean(chat) && !isCompact;
  const isChatInSheet = Boolean(chat) && isCompact && !isHidden;
  const chatLabel = hasUnread ? chatText.unread : chatText.title;
  const items: MoreItem[] = [
    [BookOpen, strings.sections.help, () => goTo(ADDRESS.learn)],
    ...moreItems,
    [sound ? Volume2 : VolumeX, sound ? text.mute : text.unmute, toggleSound],
    // A phone's board has no tabs, and an installed page no Back.
    [House, strings.common.home, () => goTo(ADDRESS.home)],
    [Settings, strings.settings.title, () => goTo(ADDRESS.settings)],
  ];
  const audience = isHost ? (
    <Tool
      icon={Users}
      word={guests.title}
      label={watching > 0 ? `${guests.title}: ${guests.watching(watching)}` : guests.title}
      badge={watching || false}
      onClick={() => setDialog('guests')}
    />
  ) : (
    watching > 0 && (
      <span
        className="icon-button tool audience"
        role="img"
        aria-label={guests.watching(watching)}
        title={guests.watching(watching)}
      >
        <Eye aria-hidden />
        {watching}
      </span>
    )
  );

  return (
    <section className={tools ? 'card record crowded' : 'card record'}>
      <header>
        <h1 className={hasChat || isCompact ? 'unseen' : 'tab'}>{text.moves}</h1>
        {hasChat && !isCompact && (
          <>
            <button type="button" className="tab" aria-pressed={!isChatInPanel} onClick={() => showChat(false)}>
              {text.moves}
            </button>
            <button
              type="button"
              className={hasUnread ? 'tab unread' : 'tab'}
              aria-label={chatLabel}
              aria-pressed={isChatInPanel}
              onClick={() => showChat(true)}
            >
              {chatText.title}
            </button>
          </>
        )}
        <div className="tools">
          {hasChat && isCompact && (
            <Tool
              icon={MessageCircle}
              word={chatText.title}
              label={chatLabel}
              badge={hasUnread}
              onClick={() => showChat(true)}
            />
          )}
          {audience}
          {tools}
          {table.clock && table.you.length > 0 && table.policy.offers.includes('pause') && (
            <Tool icon={Pause} word={strings.offer.pause} disabled={!onPause} onClick={() => onPause?.()} />
          )}
          <Tool icon={Ellipsis} word={text.more} onClick={() => setDialog('more')} />
          {onLeave && <Tool icon={LogOut} word={text.leave} onClick={onLeave} />}
        </div>
      </header>
      {isChatInPanel ? chat : moves}
      {!isChatInSheet && notices}
      {children}

      {isChatInSheet && (
        <Dialog title={chatText.title} className="chat-sheet" status={ownClock} onClose={() => showChat(false)}>
          {notices}
          {chat}
        </Dialog>
      )}
      {dialog === 'more' && <MoreDialog items={items} onClose={() => setDialog(null)} />}
      {dialog === 'guests' && <GuestsDialog table={table} onClose={() => setDialog(null)} />}
    </section>
  );
}
