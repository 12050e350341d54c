import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { elapse } from '../../../shared/rooms/game/progress';
import {
  absentSide,
  areSeatsBinding,
  isResumable,
  isStopped,
  isUnderWay,
  leavingResigns,
  openOffer,
  type TableView,
} from '../../../shared/rooms/game/state';
import { nearSide, sharesScreen } from '../../parts/table-words';
import { stopAsking, useLeaving, type Leaving } from '../../services/leaving';
import { useService, type Visiting } from '../../services/services';
import { sendMessage, sendPacket, useIsResigning, useTableStore, type News } from '../../services/visit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { pageTime } from '../../ui/time';
import { offer } from './actions';
import { describeNews } from './use-remark';

/** What has been asked of the table. Nobody leaves on the strength of it until the table has answered. */
type Request = 'resign' | 'adjourn' | 'void';
type Way = readonly [label: string, take: () => void];

/** What this device can keep of a game that it leaves: the table itself, its seat at another's, or nothing. */
function keepingOf({ what }: Leaving, { kind }: Visiting): 'keeps-table' | 'keeps-seat' | 'cannot-keep' {
  return what === 'table' ? 'cannot-keep' : kind === 'joined' ? 'keeps-seat' : 'keeps-table';
}

/** The ways out of a live game, and what each will cost. */
function Question({ leaving, visit }: { readonly leaving: Leaving; readonly visit: Visiting }): ReactNode {
  const { proceed, how } = leaving;
  const keeping = keepingOf(leaving, visit);
  const isConnected = visit.connection.state === 'connected';
  const strings = useStrings();
  const { confirm, away } = strings;
  const current = useTableStore(({ view }) => view.table);
  const [request, setRequest] = useState<Request>();
  const isResigning = useIsResigning();
  const [answer, setAnswer] = useState<string>();

  function go(game: 'kept' | 'ended'): void {
    // Going may change the table at once, while this is still listening to it.
    if (useLeaving.getState() !== leaving) return;
    stopAsking();
    proceed(game);
  }

  const onChange = useEffectEvent((table: TableView | null, news: News | null) => {
    if (!table || !isUnderWay(table)) return request === 'resign' || request === 'void' ? go('ended') : stopAsking();
    if (request === 'adjourn' && isStopped(table)) return go('kept');
    if (!request || !news || news.kind === 'chat') return;
    setRequest(undefined);
    setAnswer(describeNews(strings, news));
  });
  useEffect(
    () => useTableStore.subscribe(({ view, news }, before) => onChange(view.table, news === before.news ? null : news)),
    [],
  );
  if (!current) return null;

  const table = elapse(current, pageTime.now());
  const side = nearSide(table);
  const resigns = !sharesScreen(table) && leavingResigns(table, side);
  const canKeep = keeping !== 'cannot-keep' && isResumable(table);
  const isOpponentHere = absentSide(table) === undefined;
  const goesOn = keeping === 'keeps-seat' && !isStopped(table);
  const ask = (wanted: Request, send: () => void) => (): void => {
    // Someone who gets no answer to an offer can still resign.
    if (request === wanted || (request && wanted !== 'resign')) return;
    setRequest(wanted);
    setAnswer(undefined);
    send();
  };

  function adjourning(): Way {
    if (isStopped(table) || (keeping === 'keeps-table' && !resigns)) return [away.adjourn, () => go('kept')];
    return isOpponentHere
      ? [confirm.askAdjourn, ask('adjourn', () => offer('adjourn'))]
      : [away.adjourn, ask('adjourn', () => sendMessage({ kind: 'adjourn' }))];
  }

  function choices(): readonly [sentences: readonly (string | false)[], ways: readonly (Way | false)[]] {
    const warning = goesOn && confirm.awayWarning;
    if (how === 'quit' && canKeep) return [[confirm.quitBody, warning], [[confirm.quit, () => go('kept')]]];
    // Only the host can end or stop a game, and a tournament's seat is never given up.
    if (!isConnected || areSeatsBinding(table))
      return [
        [isResigning && away.unsentResignation, warning || away.paused.adjourned],
        [[away.stepAway, () => go('kept')]],
      ];
    const ending: Way = resigns
      ? [confirm.resignAndLeave, ask('resign', () => sendPacket({ kind: 'resign', side }))]
      : [how === 'quit' ? confirm.quit : strings.table.endGame, () => go('ended')];
    const mayVoid = resigns && isOpponentHere && table.policy.offers.includes('void');
    const stay = canKeep && adjourning();
    return [
      [resigns ? confirm.leavingResigns : confirm.leaveBody, stay && stay[0] === away.adjourn && confirm.adjournBody],
      [ending, mayVoid && [confirm.askVoid, ask('void', () => offer('void'))], stay],
    ];
  }

  function keepPlaying(): void {
    const open = openOffer(table);
    if (open && open.kind === request) sendMessage({ kind: 'answer', id: open.id, answer: 'withdraw' });
    stopAsking();
  }

  const [sentences, all] = choices();
  const ways = all.filter((way) => way !== false);
  const isAsking = request === 'resign' || (request !== undefined && isConnected);
  const news = !isAsking
    ? answer
    : request !== 'resign' && openOffer(table)
      ? strings.offer.yours[request]
      : away.awaitsHost;
  return (
    <Dialog
      title={how === 'quit' ? confirm.quitTitle : confirm.leaveTitle}
      question={sentences.filter(Boolean).join(' ')}
      className={ways.length > 1 ? 'many-answers' : ''}
      onClose={keepPlaying}
    >
      {news && <Notice>{news}</Notice>}
      <div className="buttons">
        {/* A resignation may have arrived already, so nobody is offered the game back. */}
        <Button onClick={keepPlaying}>{request === 'resign' ? strings.common.close : confirm.keepPlaying}</Button>
        {ways.map(([label, take], at) => (
          <Button key={label} primary={at === ways.length - 1} onClick={take}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The question goes by itself if the visit ends. */
export function LeavingQuestion(): ReactNode {
  const leaving = useLeaving();
  const visit = useService('visit');
  const isOver = !visit || visit.connection.state === 'ended';
  useEffect(() => (isOver ? stopAsking() : undefined), [isOver]);
  return leaving && leaving.what !== 'club' && !isOver && <Question leaving={leaving} visit={visit} />;
}
