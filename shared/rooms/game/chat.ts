import { err, ok } from '../../result';
import { guardGuest } from './allowed';
import { MAX_CHAT_LINES, type ChatRule, type Remark } from './chat-lines';
import { phaseOf } from './state';
import { emit, publish, silently, type Step, type Verdict } from './step';
import { everyoneAt, sidesOf, standingOf, type Table, type Token } from './table';

/** How many lines one guest, and all the spectators together, may say in how long. */
const BURST = { lines: 5, spectatorLines: 20, ms: 10_000 };

/** A game has ended, and its players may read what the spectators made of it. */
export function releaseChat(table: Table): Step {
  const wasKept = table.chat.some(({ keptFrom }) => keptFrom === table.gameId);
  return wasKept ? emit({ kind: 'chat-released', table }) : silently(table);
}

export function say(table: Table, token: Token, remark: Remark, key?: string): Verdict {
  const speaker = everyoneAt(table).find((each) => each.token === token);
  if (!speaker) return err('not-seated');
  if (key !== undefined && table.chat.some((line) => line.token === token && line.key === key))
    return ok(silently(table));
  const refusal = guardGuest(table, standingOf(table, token), 'text' in remark ? 'say' : 'say-phrase');
  if (refusal) return err(refusal);
  if ('text' in remark && remark.text === '') return err('malformed');
  const [side = null] = sidesOf(table, token);
  const recent = table.chat.filter(({ at }) => table.asOf - at < BURST.ms);
  const isCrowded = side === null && recent.filter((line) => line.side === null).length >= BURST.spectatorLines;
  if (isCrowded || recent.filter((line) => line.token === token).length >= BURST.lines) return err('too-fast');

  const keptFrom = side === null && phaseOf(table) === 'playing' ? table.gameId : null;
  const id = (table.chat.at(-1)?.id ?? 0) + 1;
  const line = {
    id,
    name: speaker.name,
    side,
    watcher: 'id' in speaker ? speaker.id : undefined,
    remark,
    token,
    key,
    at: table.asOf,
    keptFrom,
  };
  return ok(emit({ kind: 'said', table: { ...table, chat: [...table.chat, line].slice(-MAX_CHAT_LINES) }, line }));
}

export function limitChat(table: Table, chat: ChatRule): Step {
  return publish({ ...table, policy: { ...table.policy, chat } });
}
