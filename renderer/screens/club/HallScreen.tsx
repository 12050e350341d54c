import '../../parts/hall-notices.css';
import './club.css';
import { ChevronLeft, ChevronRight, LogOut, Projector } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ClubView } from '../../../shared/guest/view';
import { HALL_STRINGS } from '../../../shared/i18n/hall/languages';
import { DEFAULT_TERMS } from '../../../shared/rooms/game/terms';
import { ApplicantNotice } from '../../parts/ApplicantNotice';
import { CannotPlayNotice } from '../../parts/CannotPlayNotice';
import { describeEvent } from '../../parts/club-words';
import { NameField } from '../../parts/NameField';
import type { Organiser } from '../../parts/organiser';
import { useRefusal } from '../../parts/use-refusal';
import { ADDRESS } from '../../services/addresses';
import { leaveForHome } from '../../services/leaving';
import { usePersonal } from '../../services/personal';
import { sendRequest, useConnection } from '../../services/visit';
import { Button } from '../../ui/Button';
import { IconButton } from '../../ui/IconButton';
import { goTo } from '../../ui/navigation';
import { Notice } from '../../ui/Notice';
import { useSetting, useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { HelpButton, HelpNotice } from './Help';
import { Meanwhile } from './Meanwhile';
import { Challenges, People } from './People';
import { SeatedNotice } from './SeatedNotice';
import { SmallTable } from './SmallTable';
import { Fixtures, Ladder, NamePicker, PlayerPass, Standings, TermsDialog, WorkRows } from './later-parts';
import { pageCount, useLook } from './use-look';

const PAGE_SIZE = 12;
const LADDER_SIZE = 50;

interface HallScreenProps {
  readonly club: ClubView;
  readonly movedName: string | undefined;
  readonly invitation: ReactNode;
  readonly organiser: Organiser | undefined;
}

export function HallScreen({ club, movedName, invitation, organiser }: HallScreenProps): ReactNode {
  const strings = useStrings();
  const text = useStrings(HALL_STRINGS).hall;
  const [wantedPage, setPage] = useState(0);
  const [isOpening, setOpening] = useState(false);
  const [cameNameless] = useState(useSetting('name') === '');
  const refusal = useRefusal('hall');
  const pages = pageCount(club, PAGE_SIZE);
  const page = Math.min(wantedPage, pages - 1);
  const isConnected = useConnection().state === 'connected';
  useLook(club, isConnected, page, PAGE_SIZE, false);

  const onWall = (): void => goTo(ADDRESS.wall);
  const { hall, boards } = club;
  const { player, isAtTable } = club.place;
  const event = hall?.event ?? null;
  const { me, roll, work, lesson } = usePersonal();
  const [isUnfolded, setUnfolded] = useState<boolean>();
  const isPicking = isUnfolded ?? (!organiser && Boolean(roll?.length || event?.isOpen));
  const person = me?.person?.isListed ? me.person : undefined;
  return (
    <main className="page hall">
      <header>
        <div className="hall-title">
          <h1>{hall ? hall.name || text.unnamed : isAtTable && strings.sections.club}</h1>
          {event && <p className="soft">{describeEvent(text, event)}</p>}
        </div>
        {organiser && <Button onClick={onWall}>{text.wall}</Button>}
        {organiser?.button}
        <div className="tools">
          {!organiser && <HelpButton />}
          {!organiser && <Tool icon={Projector} word={text.wall} onClick={onWall} />}
          <Tool icon={LogOut} word={organiser?.leaveLabel ?? text.leave} onClick={leaveForHome} />
        </div>
      </header>
      <div className="hall-notices" aria-live="polite">
        {!isConnected && <Notice warning>{text.unreachable}</Notice>}
        {refusal && <Notice warning>{refusal}</Notice>}
        {movedName && <Notice>{text.nameMoved(movedName)}</Notice>}
        <CannotPlayNotice />
        <ApplicantNotice />
        {organiser ? organiser.calls : <HelpNotice />}
        <Challenges place={club.place} />
      </div>
      <SeatedNotice />
      {isAtTable && invitation}
      {hall && (
        <div className="hall-body">
          <div className="hall-tables">
            {me && roll && person && <PlayerPass key={person.id} me={me} roll={roll} player={player} event={event} />}
            {me && roll && !person && (
              <details
                className="card picker"
                open={isPicking}
                onToggle={({ currentTarget: { open } }) => open === isPicking || setUnfolded(open)}
              >
                <summary>{text.whoAreYou}</summary>
                {isPicking && <NamePicker me={me} roll={roll} isEventOpen={event?.isOpen ?? false} />}
              </details>
            )}
            {player && player.fixtures.length > 0 && <Fixtures fixtures={player.fixtures} />}
            {!organiser && Boolean(work?.length || lesson) && <WorkRows />}
            {boards.length === 0 && invitation}
            <div className="ways-to-play">
              {cameNameless && !event && !organiser && roll?.length === 0 && !person && <NameField />}
              <Button primary={!event && !organiser} onClick={() => sendRequest({ kind: 'seek' })}>
                {text.seek}
              </Button>
              <Button onClick={() => setOpening(true)}>{text.open}</Button>
              {organiser?.pairAll}
            </div>
            {!organiser && <Meanwhile />}
            {club.tableCount === 0 && <p className="soft">{text.noTables}</p>}
            <ul className="small-tables" aria-label={text.tables}>
              {boards.map((board) => (
                <SmallTable key={board.id} board={board} />
              ))}
            </ul>
            {pages > 1 && (
              <div className="pager">
                <IconButton
                  icon={ChevronLeft}
                  label={text.previousPage}
                  disabled={page === 0}
                  onClick={() => setPage(page - 1)}
                />
                {`${page + 1} / ${pages}`}
                <IconButton
                  icon={ChevronRight}
                  label={text.nextPage}
                  disabled={page === pages - 1}
                  onClick={() => setPage(page + 1)}
                />
              </div>
            )}
            {boards.length > 0 && invitation}
          </div>
          <div className="hall-side">
            {event && event.round > 0 && <Standings {...event} you={player?.id} />}
            <People hall={hall} you={club.place.id} />
            {roll?.some(({ rating }) => rating) && <Ladder roll={roll} most={LADDER_SIZE} you={person?.id} />}
          </div>
        </div>
      )}
      {hall && isOpening && (
        <TermsDialog
          title={text.open}
          action={text.open}
          usual={hall.terms ?? DEFAULT_TERMS}
          onChoose={(terms, side) => sendRequest({ kind: 'open', terms, side })}
          onClose={() => setOpening(false)}
        />
      )}
    </main>
  );
}
