import { ClipboardCopy, Settings, UserX, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { pieceAt, pointOf } from '../../shared/rules/board';
import { makeFen } from '../../shared/rules/fen';
import type { Game } from '../../shared/rules/game';
import type { Piece } from '../../shared/rules/pieces';
import type { Point } from '../../shared/rules/points';
import { generalPoint, isInCheck } from '../../shared/rules/position';
import { opposite } from '../../shared/rules/sides';
import type { TableView } from '../../shared/table/state';
import { Board, type Mark } from '../board/Board';
import { toggleSound, useSetting, useStrings } from '../settings/store';
import { Button } from '../ui/Button';
import { copyText } from '../ui/clipboard';
import { useCommands } from '../ui/commands';
import { Confirm } from '../ui/Confirm';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { useFleeting } from '../ui/use-fleeting';
import { useKeys } from '../ui/use-keys';
import { MoveList } from './MoveList';
import { goOn, IllegalNotice, PlayNotice, ResultNotice } from './Notices';
import type { Place } from './place';
import { PlayerCard } from './PlayerCard';
import { sendMessage, sendPacket, useTableStore } from './store';
import { useMoving } from './use-moving';
import { useReview, type Review } from './use-review';
import { nearSide, opponentName, sharesScreen } from './words';

interface GameScreenProps {
  /** The game on the board, which may be one that has ended while the table has moved on. */
  readonly shown: TableView;
  readonly table: TableView;
  readonly place: Place;
  /** Another screen is over this one, which keeps its state meanwhile. */
  readonly covered: boolean;
}

const REMARK_MS = 4000;

function gameMarks({ plies }: Game, { ply, position, isLatest }: Review, theirSelection: Piece | null): Mark[] {
  const last = plies[ply - 1];
  const inHand = isLatest && theirSelection !== null ? pointOf(position.board, theirSelection) : undefined;
  const marks: [Mark['kind'], Point | undefined][] = [
    ['last-from', last?.from],
    ['last-to', last?.to],
    ['check', isInCheck(position) ? generalPoint(position.board, position.turn) : undefined],
    ['their-selection', inHand],
  ];
  return marks.flatMap(([kind, point]) => (point === undefined ? [] : [{ kind, point }]));
}

export function GameScreen({ shown, table, place, covered }: GameScreenProps): ReactNode {
  const strings = useStrings();
  const text = strings.table;
  const sound = useSetting('sound');
  const theirSelection = useTableStore(({ view }) => (shown.outcome ? null : view.selection));
  const isSettled = useTableStore(({ view }) => view.pending === null);
  const [flipped, setFlipped] = useState(false);
  const [asking, setAsking] = useState<'resign' | 'dismiss' | null>(null);
  const [remark, setRemark] = useFleeting<{ readonly text: string; readonly revision: number }>(REMARK_MS);

  const { game } = shown;
  const review = useReview(game);
  const isLive = !shown.outcome && place.connection.state === 'connected';
  const isMyTurn = isLive && isSettled && shown.you.includes(game.position.turn);
  const moving = useMoving(review.position, isMyTurn && review.isLatest);
  const bottom = flipped ? opposite(nearSide(shown)) : nearSide(shown);
  const resigner = sharesScreen(shown) ? game.position.turn : nearSide(shown);
  const canUndo = isMyTurn && game.plies.length >= (sharesScreen(shown) ? 1 : 2);

  const say = (words: string): void => setRemark({ text: words, revision: table.revision });
  useEffect(
    () =>
      useTableStore.subscribe(({ news, view }, before) => {
        if (!news || news === before.news) return;
        const words = news.kind === 'undo' ? strings.table.tookBackTwo : strings.refusal[news.kind];
        setRemark({ text: words, revision: view.table?.revision ?? 0 });
      }),
    [strings, setRemark],
  );

  const flip = (): void => setFlipped(!flipped);
  const toLatest = (): void => review.goTo(game.plies.length);
  const undo = (): void => (sharesScreen(shown) ? sendMessage({ kind: 'takeback' }) : sendPacket({ kind: 'undo' }));
  const copyFen = (): void => void copyText(makeFen(review.position)).then((copied) => copied && say(text.fenCopied));

  function onIdlePress(point: Point): void {
    if (!review.isLatest) return toLatest();
    if (!isLive || pieceAt(game.position.board, point) === undefined) return;
    say(isMyTurn ? strings.illegal['not-your-piece']('') : strings.refusal['not-your-turn']);
  }

  const keys = {
    ArrowLeft: (): void => review.goTo(review.ply - 1),
    ArrowRight: (): void => review.goTo(review.ply + 1),
    Home: (): void => review.goTo(0),
    End: toLatest,
    Escape: (): void => moving.input.onSelect(null),
    f: flip,
    m: toggleSound,
  };
  const commands = {
    flip,
    'copy-fen': copyFen,
    undo: canUndo ? undo : undefined,
    resign: isLive ? (): void => setAsking('resign') : undefined,
    rematch: shown.outcome ? (): void => goOn(table) : undefined,
  };
  useKeys(covered ? {} : keys);
  useCommands(covered ? {} : commands);

  const playerCard = (at: 'top' | 'bottom'): ReactNode => {
    const side = at === 'bottom' ? bottom : opposite(bottom);
    const removable = shown.gameId === table.gameId && table.mayDismiss && !table.you.includes(side);
    return (
      <PlayerCard table={shown} side={side} at={at} plies={game.plies.slice(0, review.ply)}>
        {removable && <IconButton icon={UserX} label={text.remove} onClick={() => setAsking('dismiss')} />}
      </PlayerCard>
    );
  };

  return (
    <main className="game" hidden={covered}>
      {playerCard('top')}
      <div className="board-area">
        <Board
          pieces={review.position.board}
          bottom={bottom}
          marks={[...gameMarks(game, review, theirSelection), ...moving.marks]}
          input={{ ...moving.input, onIdlePress }}
        />
      </div>
      <section className="card record">
        <header>
          <h1>{text.moves}</h1>
          <IconButton icon={ClipboardCopy} label={text.copyFen} onClick={copyFen} />
          <IconButton icon={sound ? Volume2 : VolumeX} label={sound ? text.mute : text.unmute} onClick={toggleSound} />
          <IconButton icon={Settings} label={strings.settings.title} onClick={place.onSettings} />
        </header>
        <MoveList plies={game.plies} review={review} />
        <div className="notices">
          {moving.attempt && <IllegalNotice attempt={moving.attempt} position={review.position} />}
          {!moving.attempt && remark?.revision === table.revision && <Notice>{remark.text}</Notice>}
          {!review.isLatest && !shown.outcome && (
            <Notice actions={<Button onClick={toLatest}>{text.backToGame}</Button>}>{text.reviewing}</Notice>
          )}
          {shown.outcome ? (
            <ResultNotice shown={shown} table={table} place={place} />
          ) : (
            <PlayNotice table={table} place={place} onDismiss={() => setAsking('dismiss')} />
          )}
        </div>
      </section>
      <div className="actions">
        <Button disabled={!canUndo} title={sharesScreen(shown) ? text.undoOneHint : text.undoTwoHint} onClick={undo}>
          {text.undo}
        </Button>
        <Button disabled={!isLive} onClick={() => setAsking('resign')}>
          {text.resign}
        </Button>
        <Button onClick={flip}>{text.flip}</Button>
        <Button onClick={place.onLeave}>{text.leave}</Button>
      </div>
      {playerCard('bottom')}

      {asking === 'resign' && isLive && (
        <Confirm
          title={strings.confirm.resignTitle(strings.side[resigner])}
          body={strings.confirm.resignBody}
          action={text.resign}
          onConfirm={() => sendPacket({ kind: 'resign', side: resigner })}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === 'dismiss' && table.mayDismiss && (
        <Confirm
          title={strings.confirm.removeTitle(opponentName(strings, table))}
          body={strings.confirm.removeBody}
          action={text.remove}
          onConfirm={() => sendMessage({ kind: 'dismiss' })}
          onClose={() => setAsking(null)}
        />
      )}
    </main>
  );
}
