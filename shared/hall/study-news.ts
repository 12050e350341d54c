// Turns what has happened in a study into what one of its members is told.
import { hostPacket } from '../protocol/messages';
import type { Packet } from '../protocol/packets';
import { dataOfRecord, type PeopleNews, type StudyNews } from '../protocol/study';
import { isTimeTravel } from '../rooms/study/board';
import { rightsOf } from '../rooms/study/people';
import type { Participant, StudyRoom, StudyStep } from '../rooms/study/room';

export function studyPacket(news: StudyNews): Packet {
  return hostPacket({ kind: 'study', news });
}

function peopleFor(room: StudyRoom, you: Participant): PeopleNews {
  const members = room.members.map(({ id, name, isHost, isPresent }) => ({ id, name, isHost, isPresent }));
  return { members, leader: room.leader, movers: room.movers, you: you.id, allowed: rightsOf(room, you) };
}

export function newsFor({ room, event }: StudyStep, member: Participant): StudyNews {
  const isUndo = event.kind === 'changed' && isTimeTravel(event.change);
  if (event.kind === 'changed' && !isUndo) return event;
  const people = peopleFor(room, member);
  const isNew = event.kind === 'opened' || (event.kind === 'entered' && event.id === member.id);
  if (!isUndo && !isNew) return { kind: 'people', ...people };
  const { key, circle, revision, editor, isOpenEnded, study } = room;
  return {
    kind: 'whole',
    key,
    gameId: circle?.gameId ?? null,
    revision,
    editor,
    isOpenEnded,
    record: dataOfRecord(study.record),
    cursor: study.path,
    canUndo: study.past.length > 0,
    canRedo: study.future.length > 0,
    people,
    by: isUndo ? event.by : null,
  };
}

/** Notices count down from here, far above any id that a table gives its own lines. */
const FIRST_NOTICE_ID = 0xffff_ffff;

/** For a guest that cannot enter a study. Chat is all that it is sure to show, and its language is not known. */
export function cannotEnterPacket(link: string, earlierNotices: number): Packet {
  const text = `A board is being shared. Open it in a browser · 请用浏览器打开共享棋盘 · Mở bàn cờ chung bằng trình duyệt: ${link}`;
  const line = { id: FIRST_NOTICE_ID - earlierNotices, name: 'Chuhe', side: null, isYours: false, remark: { text } };
  return hostPacket({ kind: 'chat', lines: [line], isWhole: false });
}
