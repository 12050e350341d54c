// Each line of a ledger and of a journal is spoilt in turn, in each of the ways that disks and editors do it.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Backlog } from '../../../main/storage/backlog';
import { dataFolder } from '../../../main/storage/data-folder';
import { EventStore } from '../../../main/storage/event-store';
import { describeProblem } from '../../../shared/i18n/owner/describe';
import { en } from '../../../shared/i18n/owner/en';
import { headerLine, journalLine } from '../../../shared/journal/lines';
import { readJournal } from '../../../shared/journal/read';
import { makeIccs } from '../../../shared/notation/iccs';
import type { Problem } from '../../../shared/owner/api';
import { entering, FORMAT, openClub, order, tournamentOf } from '../../support/club';
import { temporaryFolder } from '../../support/command';
import { Sitting } from '../../support/table';
import { RED_MATES, valueOf } from '../../support/xiangqi';

const SPOILERS = {
  'cut short': (line: string) => `${line.slice(0, line.length / 2)}\n`,
  'turned to zeros': (line: string) => `${'\0'.repeat(line.length - 1)}\n`,
  'run into the next': (line: string) => line.slice(0, -8),
};
const linesOf = (text: string) => text.split(/(?<=\n)/);
const spoilt = (text: string, at: number, spoil = SPOILERS['turned to zeros']) =>
  linesOf(text)
    .map((line, index) => (index === at ? spoil(line) : line))
    .join('');

describe('a ledger of four rounds', () => {
  async function playedEvent() {
    const { organiser } = await openClub();
    await order(organiser, { kind: 'found', format: { ...FORMAT, swissRounds: 4 } }, entering('ABCDEF'.split('')));
    for (const round of [1, 2, 3, 4]) {
      await order(organiser, { kind: 'pair' }, { kind: 'swap', one: 1, other: 2 + round }, { kind: 'start' });
      for (const [at, result] of (['1-0', '1/2-1/2', '0-1'] as const).entries())
        await order(organiser, { kind: 'result', round, board: at + 1, result });
    }
    await order(organiser, { kind: 'result', round: 2, board: 1, result: '0-1' }, { kind: 'release', player: 1 });
    const [whole, { key }] = [tournamentOf(organiser), organiser.state.console!.event!];
    await organiser.owner.close();
    const text = readFileSync(join(organiser.dataDir, 'events', `${key}.jsonl`), 'utf8');

    function open(damaged: string, hasGames = true) {
      const [data, problems] = [dataFolder(temporaryFolder()), [] as Problem[]];
      cpSync(organiser.dataDir, data.root, { recursive: true });
      if (!hasGames) rmSync(data.games, { recursive: true });
      writeFileSync(join(data.events, `${key}.jsonl`), damaged);
      const store = new EventStore(data, new Backlog((problem) => problems.push(problem)));
      const [first, second] = [0, 1].map(() => {
        const journal = store.open(key)!;
        journal.close();
        return journal.ledger.tournament;
      });
      // It has been mended for good, and the file as it was found is kept.
      expect([second, problems.length]).toEqual([first, 1]);
      expect(readdirSync(data.events)).toHaveLength(2);
      expect(readFileSync(problems[0].path, 'utf8')).toBe(damaged);
      return { tournament: first, message: describeProblem(en, problems[0]) };
    }
    return { whole, text, open, lineOf: (words: string) => linesOf(text).findIndex((line) => line.includes(words)) };
  }

  test.each(Object.entries(SPOILERS))('keeps every player, round and result with any line %s', async (_how, spoil) => {
    const { whole, text, open } = await playedEvent();
    for (const at of linesOf(text).slice(0, -1).keys()) {
      const { rounds, players } = open(spoilt(text, at, spoil)).tournament;
      expect({ rounds, players }, `line ${at + 1}`).toEqual({ rounds: whole.rounds, players: whole.players });
    }
  });

  test('says what nothing else could tell', async () => {
    const { text, open, lineOf } = await playedEvent();
    const without = (words: string) => open(spoilt(text, lineOf(words)), false);
    expect(without('"round":2,"date"').message).toContain('Nothing was lost.');
    expect(without('"enter"').message).toContain('Players whose names were lost, and who are now “?”: 6.');
    expect(without('"version"').message).toContain('The tournament’s terms were lost.');
    const line = lineOf('"round":2,"board":3');
    // A result that is pressed is entered again with its game's moves.
    const { tournament, message } = open(spoilt(spoilt(text, line), line + 1), false);
    expect(tournament.rounds.flat().filter(({ result }) => result)).toHaveLength(11);
    expect(message).toContain('The result of round 2, board 3 was lost.');
  });
});

describe("a game's journal", () => {
  function journalOf(moves: string[]) {
    const [sitting, origin] = [new Sitting(), { venue: 'unattended' } as const];
    let text = headerLine('2026-01-02') + journalLine(undefined, sitting.table, origin);
    for (const move of moves) text += journalLine(sitting.table, sitting.play(move).table, origin);
    return text;
  }
  function read(text: string) {
    const { kept, origin, losses } = valueOf(readJournal(text, { today: '2026-01-03', gameId: 'key-1' }));
    return { moves: kept.game.plies.map(makeIccs), venue: origin.venue, losses };
  }
  const moves = RED_MATES.slice(0, 6);
  const text = journalOf(moves);

  test.each(Object.entries(SPOILERS))('loses nothing with any line but the last %s', (_how, spoil) => {
    for (const at of linesOf(text).slice(0, -1).keys())
      expect(read(spoilt(text, at, spoil)), `line ${at + 1}`).toEqual({ moves, venue: 'unattended', losses: [] });
  });

  test.each(['first', 'second'])('loses no move with the line of a takeback by the %s player', (asker) => {
    const [sitting, origin] = [new Sitting({ takebacks: 'free' }), { venue: 'unattended' } as const];
    let journal = headerLine('2026-01-02') + journalLine(undefined, sitting.table, origin);
    for (const step of [...moves.slice(0, 4), 'back', ...(asker === 'first' ? ['h0g2'] : []), 'h9g7', 'b0c2']) {
      const written = sitting.table;
      if (step === 'back') sitting.offer(asker, 'takeback');
      else sitting.play(step);
      journal += journalLine(written, sitting.table, origin);
    }
    expect(read(spoilt(journal, 6))).toEqual({ ...read(journal), losses: [] });
  });

  test('says how many moves two damaged lines in a row have cost', () => {
    expect(read(spoilt(spoilt(text, 4), 5))).toMatchObject({
      moves: moves.slice(0, 2),
      losses: [{ kind: 'moves', count: 4, kept: 2 }],
    });
  });

  describe('of version 1', () => {
    const released = (played: string[]) =>
      linesOf(journalOf([])).join('').replace('"version":2', '"version":1') +
      played.map((move, at) => `{"revision":${at + 2},"move":"${move}"}\n`).join('');

    test('has a lost move back if the later ones leave no doubt, and never guesses', () => {
      expect(read(spoilt(released(['h0g2', 'h9g7', 'g2e1', 'b9c7']), 2))).toMatchObject({ moves: { length: 4 } });
      expect(read(spoilt(released(moves), 3))).toMatchObject({
        moves: ['h2e2'],
        losses: [{ kind: 'moves', count: 5 }],
      });
    });

    test('keeps its moves when its only state is lost', () => {
      expect(read(spoilt(released(moves), 1))).toEqual({ moves, venue: 'this-screen', losses: [{ kind: 'table' }] });
    });
  });
});
