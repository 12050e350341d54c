import { Bot, ClipboardCopy, Download, FileText, Keyboard, UserX } from 'lucide-react';
import { use, useRef, useState, type ReactNode } from 'react';
import { parseAnyMove } from '../../../shared/notation/any';
import { writeMove } from '../../../shared/notation/write';
import { isWatching, type TableView } from '../../../shared/rooms/game/state';
import { pieceAt, pointOf } from '../../../shared/rules/board';
import { makeFen } from '../../../shared/rules/fen';
import type { Game } from '../../../shared/rules/game';
import type { Piece } from '../../../shared/rules/pieces';
import type { Point } from '../../../shared/rules/points';
import { play, type Move } from '../../../shared/rules/position';
import { opposite, type Side } from '../../../shared/rules/sides';
import { Board } from '../../board/Board';
import { IllegalNotice } from '../../board/IllegalNotice';
import { positionMarks, type Mark } from '../../board/Marks';
import type { BoardHandle } from '../../board/Targets';
import { useMoving } from '../../board/use-moving';
import { ApplicantNotice } from '../../parts/ApplicantNotice';
import { pgnOfTable } from '../../parts/table-pgn';
import { nearSide, sharesScreen } from '../../parts/table-words';
import { TypedMove } from '../../parts/TypedMove';
import { useService } from '../../services/services';
import { playSound } from '../../services/sounds';
import { sendMessage, sendPacket, useConnection, useTableStore } from '../../services/visit';
import { Button } from '../../ui/Button';
import { useCommands } from '../../ui/commands';
import { later } from '../../ui/later';
import { useNotation } from '../../ui/notation';
import { Notice } from '../../ui/Notice';
import { toggleSound, useLanguage, useSetting, useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useKeys } from '../../ui/use-keys';
import { ActionBar } from './ActionBar';
import { goOn, offering } from './actions';
import { AdditionsContext } from './additions';
import { ChatPreview } from './Chat';
import { ClockFace } from './ClockFace';
import { MoveList } from './MoveList';
import { EmptySeatNotice, NamesakeNotice } from './Guests';
import { ConfirmMoveNotice, PlayNotice, SendingNotice } from './Notices';
import { PlayerCard } from './PlayerCard';
import { Questions, type Question } from './Questions';
import { ResultNotice } from './ResultNotice';
import { SaveDialog } from './SaveDialog';
import { SidePanel } from './SidePanel';
import { useCopying } from './use-copying';
import { useHiddenResult } from './use-hidden-result';
import { useRemark } from './use-remark';
import { useRepetitionWarning } from './use-repetition-warning';
import { useStepping, type Stepping } from './use-stepping';

const ExportTableDialog = later(async () => (await import('../../parts/ExportDialog')).ExportTableDialog);

interface GameScreenProps {
  /** The game on the board, which may be one that has ended while the table has moved on. */
  readonly shown: TableView;
  readonly table: TableView;
  /** Another screen is over this one, which keeps its state meanwhile. */
  readonly isHidden: boolean;
}

function gameMarks({ plies }: Game, { ply, position, isLatest }: Stepping, theirSelection: Piece | null): Mark[] {
  const inHand = isLatest && theirSelection !== null ? pointOf(position.board, theirSelection) : undefined;
  const theirs: Mark[] = inHand === undefined ? [] : [{ kind: 'their-selection', point: inHand }];
  return [...positionMarks(position, plies[ply - 1]), ...theirs];
}

export function GameScreen({ shown, table, isHidden }: GameScreenProps): ReactNode {
  const strings = useStrings();
  const text = strings.table;
  const notation = useNotation();
  const turnFarSide = useSetting('turnFarSide');
  const board = useRef<BoardHandle>(null);
  const typedMove = useRef<HTMLInputElement>(null);
  const theirSelection = useTableStore(({ view }) => (shown.outcome ? null : view.selection));
  const isSettled = useTableStore(({ view }) => view.pending === null);
  // The clocks are the host's, so they do not take a move for granted as the board does.
  const timed = useTableStore(({ view }) => (shown.outcome ? shown : (view.table ?? shown)));
  const [flipped, setFlipped] = useState(false);
  const [asking, setAsking] = useState<Question | null>(null);
  const [saving, setSaving] = useState(false);
  const Saving = useService('ownGames')?.writesGbk ? ExportTableDialog : SaveDialog;
  const connection = useConnection();
  const additions = use(AdditionsContext);
  const { extras } = additions;
  const language = useLanguage();
  const [remark, say] = useRemark(strings, table.revision);
  const warning = useRepetitionWarning(strings, shown);
  const [copy, textToSelect] = useCopying(say);
  const result = useHiddenResult(table, connection);

  const { game } = shown;
  const stepping = useStepping(game);
  const isLive = !shown.outcome && connection.state === 'connected';
  const isMyTurn = isLive && shown.allowed.includes('move');
  const moving = useMoving(stepping.position, isMyTurn && stepping.isLatest, {
    confirms: useSetting('confirmMoves'),
    onPlay: ({ to }, piece) => sendPacket({ kind: 'move', piece, to }),
    onHand: (piece) =>
      piece === undefined ? sendMessage({ kind: 'deselect' }) : sendPacket({ kind: 'select', piece }),
    onRefused: () => playSound('refused'),
  });
  const bottom = flipped ? opposite(nearSide(shown)) : nearSide(shown);
  const threats = stepping.isLatest && !moving.attempt ? warning : undefined;
  const isPlaying = isLive && !isWatching(shown);

  const [hint, setHint] = useState<{ readonly revision: number; readonly move?: Move }>();
  const currentHint = hint?.revision === table.revision && isMyTurn && stepping.isLatest ? hint : undefined;
  const facesComputer =
    shown.policy.engine === 'casual' && shown.you.some((side) => shown.seats[opposite(side)]?.level);
  const hasStandIn = shown.you.some((side) => shown.standIns.includes(side));
  const setStandIn = (isOn: boolean): void => sendMessage({ kind: 'stand-in', isOn });

  async function askForHint(): Promise<void> {
    const { revision } = table;
    toLatest();
    moving.input.onSelect(null);
    setHint({ revision });
    const answer = await extras?.askForHint(shown, language);
    setHint(typeof answer === 'object' ? { revision, move: answer } : undefined);
    if (typeof answer === 'string') say(answer);
    else if (answer) say(strings.terms.labelled(strings.standIn.hint, writeMove(notation, game.position, answer)));
  }

  const flip = (): void => setFlipped(!flipped);
  const toLatest = (): void => stepping.goTo(game.plies.length);
  const copyFen = (): void => copy({ title: text.copyFen, text: makeFen(stepping.position), done: text.fenCopied });
  const copyPgn = (): void => copy({ title: text.copyPgn, text: pgnOfTable(shown, notation), done: text.pgnCopied });

  function onIdlePress(point: Point): void {
    if (!stepping.isLatest) return toLatest();
    if (!isPlaying || pieceAt(game.position.board, point) === undefined) return;
    if (!shown.pause) say(isMyTurn ? strings.illegal['not-your-piece']('') : strings.refusal['not-your-turn']);
  }

  function onTyped(typed: string): boolean {
    if (!isMyTurn || !stepping.isLatest) {
      toLatest();
      if (!isMyTurn) say(strings.refusal[shown.pause ? 'paused' : isPlaying ? 'not-your-turn' : 'not-now']);
      return false;
    }
    const move = parseAnyMove(game.position, typed);
    if (move.ok) return moving.play(move.value);
    moving.input.onSelect(null);
    say(strings.typedMove[move.error](typed));
    return false;
  }

  const focusBoard = (): void => board.current?.focus();
  const focusTyping = (): void => typedMove.current?.focus();
  const keys = {
    ArrowUp: focusBoard,
    ArrowDown: focusBoard,
    '/': focusTyping,
    ArrowLeft: (): void => stepping.goTo(stepping.ply - 1),
    ArrowRight: (): void => stepping.goTo(stepping.ply + 1),
    Home: (): void => stepping.goTo(0),
    End: toLatest,
    Escape: (): void => moving.input.onSelect(null),
    f: flip,
    m: toggleSound,
  };
  const commands = {
    flip,
    'copy-fen': copyFen,
    undo: isLive ? offering(shown, 'takeback') : undefined,
    resign: isLive && shown.allowed.includes('resign') ? (): void => setAsking('resign') : undefined,
    rematch:
      shown.outcome && !isWatching(table) && table.policy.offers.includes('rematch')
        ? (): void => goOn(table)
        : undefined,
  };
  useKeys(isHidden ? {} : keys);
  useCommands(isHidden ? {} : commands);

  const clockOf = (side: Side): ReactNode => (
    <ClockFace table={timed} side={side} isGuess={!shown.outcome && !isLive} />
  );
  const playerCard = (at: 'top' | 'bottom'): ReactNode => {
    const side = at === 'bottom' ? bottom : opposite(bottom);
    const removable =
      shown.gameId === table.gameId &&
      table.allowed.includes('dismiss') &&
      !table.you.includes(side) &&
      !(isWatching(table) && table.seats[side]?.chair === 1);
    return (
      <PlayerCard table={shown} isLive={isLive} side={side} at={at} plies={game.plies.slice(0, stepping.ply)}>
        {removable && (
          <Tool icon={UserX} word={strings.common.remove} label={text.remove} onClick={() => setAsking('dismiss')} />
        )}
        {clockOf(side)}
      </PlayerCard>
    );
  };

  const notices = (
    <div className="notices" aria-live="polite">
      <ConfirmMoveNotice moving={moving} />
      <ApplicantNotice />
      {additions.notices}
      <EmptySeatNotice />
      <NamesakeNotice />
      {extras && <extras.ComputerNotices />}
      {hasStandIn && isLive && (
        <Notice
          actions={
            <Button primary onClick={() => setStandIn(false)}>
              {strings.standIn.takeBack}
            </Button>
          }
        >
          {strings.standIn.yours}
        </Notice>
      )}
      {moving.attempt && <IllegalNotice attempt={moving.attempt} position={stepping.position} />}
      {!moving.attempt && connection.state === 'connected' && remark && <Notice>{remark}</Notice>}
      {warning && <Notice warning>{warning.text}</Notice>}
      {!isSettled && <SendingNotice />}
      {!stepping.isLatest && !shown.outcome && (
        <Notice actions={<Button onClick={toLatest}>{text.backToGame}</Button>}>{text.reviewing}</Notice>
      )}
      {shown.outcome ? (
        !result.isHidden && <ResultNotice shown={shown} table={table} onHide={result.hide} />
      ) : (
        <PlayNotice table={table} />
      )}
      <ChatPreview />
    </div>
  );

  return (
    <main className={shown.outcome && !result.isHidden ? 'game with-result' : 'game'} hidden={isHidden}>
      {playerCard('top')}
      <div className="board-area">
        <Board
          ref={board}
          pieces={(moving.proposed ? play(stepping.position, moving.proposed) : stepping.position).board}
          turnsFarSide={turnFarSide && sharesScreen(shown)}
          bottom={bottom}
          marks={[
            ...(moving.proposed ? [] : gameMarks(game, stepping, theirSelection)),
            ...(threats?.marks ?? []),
            ...moving.marks,
          ]}
          suggestions={currentHint?.move ? [currentHint.move] : []}
          arrows={threats?.arrows ?? []}
          input={{ ...moving.input, onIdlePress }}
        >
          {extras && shown.outcome && stepping.isLatest && <extras.MateStamp game={game} bottom={bottom} />}
        </Board>
      </div>
      <SidePanel
        table={table}
        moves={
          <>
            {extras && <extras.OpeningLine start={game.start} moves={game.plies.slice(0, stepping.ply)} />}
            <MoveList plies={game.plies} standInPlies={shown.standInPlies} stepping={stepping} />
          </>
        }
        notices={notices}
        ownClock={
          isPlaying && (
            <>
              <span className="soft">{isMyTurn && text.yourMove}</span>
              {clockOf(nearSide(shown))}
            </>
          )
        }
        isHidden={isHidden}
        moreItems={[
          ...(isPlaying ? [[Keyboard, text.typeMove, focusTyping] as const] : []),
          ...(isLive && shown.allowed.includes('stand-in') && !hasStandIn
            ? [[Bot, strings.standIn.ask, () => setStandIn(true)] as const]
            : []),
          [ClipboardCopy, text.copyFen, copyFen],
          [Download, text.download, () => setSaving(true)],
          [FileText, text.copyPgn, copyPgn],
        ]}
        onPause={isLive ? offering(shown, 'pause') : undefined}
      >
        {!isWatching(shown) && <TypedMove ref={typedMove} onEnter={onTyped} />}
      </SidePanel>
      {result.isHidden ? (
        <div className="actions">
          <Button onClick={result.show}>{text.showResult}</Button>
          <Button onClick={flip}>{text.flip}</Button>
        </div>
      ) : (
        <ActionBar table={shown} isLive={isLive} onAsk={setAsking} onFlip={flip}>
          {extras && facesComputer && (
            <Button disabled={!isMyTurn} onClick={() => currentHint ?? void askForHint()}>
              {strings.standIn.hint}
            </Button>
          )}
        </ActionBar>
      )}
      {playerCard('bottom')}

      {asking && <Questions asking={asking} table={table} onClose={() => setAsking(null)} />}
      {saving && <Saving table={shown} onClose={() => setSaving(false)} />}
      {textToSelect}
    </main>
  );
}
