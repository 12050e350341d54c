// Real screens' stores over real visits, a real hall and its journal on the disk, with a network that the test breaks.
import { expect, test, vi } from 'vitest';
import { withArrowToggled } from '../../shared/records/annotation';
import { forkAt, movesAlong } from '../../shared/records/paths';
import { makePgn } from '../../shared/records/write-pgn';
import { legalMoves, play } from '../../shared/rules/position';
import { seededRandom } from '../support/random';
import { goingOver } from '../support/study';
import { moveOf } from '../support/xiangqi';

const NAMES = ['first', 'second', 'third', 'fourth'];

/** Each device has its own copy of the page's modules. */
async function loadPage() {
  vi.resetModules();
  return {
    ...(await import('../../renderer/services/visit')),
    ...(await import('../../renderer/services/shared-study')),
  };
}

const pages = [];
for (const _ of NAMES) pages.push(await loadPage());

function openScreens() {
  const simulation = goingOver(NAMES);
  for (const [at, visit] of simulation.visits.entries()) {
    pages[at].resetTable((packet) => visit.send(packet));
    pages[at].useTableStore.setState({ view: visit.view });
  }
  simulation.onView = (visit) => pages[simulation.visits.indexOf(visit)].useTableStore.setState({ view: visit.view });
  return simulation;
}

function onScreen(page) {
  const { record, line, ply } = page.useSharedStudy.getState();
  return { pgn: makePgn(record, 'iccs'), cursor: line.slice(0, ply) };
}

function act(page, { below, pick }, word: string) {
  const { record, line, ply } = page.useSharedStudy.getState();
  const path = line.slice(0, ply);
  const nodes = movesAlong(record.root, path);
  const moves = legalMoves(nodes.reduce(play, record.start));
  const { members } = page.useTableStore.getState().view.studyPeople;
  const move = () => moves.length > 0 && page.playSharedMove(pick(moves));
  const comment = (text) => page.makeChange({ kind: 'comment', path, comment: text, isTyping: below(2) === 0 });
  const fork = forkAt(record.root, path);
  pick([
    move,
    move,
    move,
    move,
    () => page.makeChange({ kind: 'go', path: line.slice(0, below(line.length + 1)) }),
    () => fork.length > 0 && page.makeChange({ kind: 'go', path: [...path, below(fork.length)] }),
    () => comment(word),
    () => moves.length > 0 && comment(withArrowToggled((nodes.at(-1) ?? record.root).comment, pick(moves))),
    () => page.makeChange({ kind: pick(['promote', 'delete']), path }),
    () => page.makeChange({ kind: 'verdict', path, verdict: pick(['!', '??', null]) }),
    () => page.makeChange({ kind: 'tag', name: 'Event', value: word }),
    () => page.makeChange({ kind: pick(['undo', 'redo']) }),
    () => page.askOfStudy({ kind: 'let', movers: pick(['everyone', 'everyone', null, pick(members).id]) }),
    () => page.askOfStudy({ kind: 'lead', member: pick(members).id }),
    () => pick([page.lookAlone, page.comeBack, page.comeBack])(),
    page.comeBack,
  ])();
}

test('with several editors, cut links and killed hosts, every screen ends equal to the journal', () => {
  const seen = { editors: 0, revisions: 0, kills: 0, stale: 0 };
  for (let seed = 1; seed <= 40; seed++) {
    const random = seededRandom(seed);
    const { below, pick } = random;
    const simulation = openScreens();
    const { visits } = simulation;
    pages[0].askOfStudy({ kind: 'let', movers: 'everyone' });
    simulation.flush();
    const editors = new Set();
    for (let step = 0; step < 300; step++) {
      const roll = below(100);
      const pipe = simulation.pipes.length > 0 && pick(simulation.pipes);
      if (roll < 45) act(pick(pages), random, `word ${step}`);
      else if (roll < 70 && pipe) pipe.deliver(1 + below(400));
      else if (roll < 85) simulation.flush();
      else if (roll < 90) simulation.time.pass(below(1500));
      else if (roll < 96) simulation.run(below(4000));
      else if (roll < 99 && pipe) simulation.cut(pipe, below(2) === 0);
      else if (roll === 99) {
        const told = Math.max(...visits.map(({ view }) => view.study.revision));
        simulation.killAndRestartHost(pick(['', '{"by":1,"revi']));
        expect(simulation.study.revision, `seed ${seed}`).toBeGreaterThanOrEqual(told);
        seen.kills++;
      }
      editors.add(simulation.study.editor);
      seen.stale += visits.filter(({ view }) => view.studyRefusal?.code === 'stale').length;
    }
    simulation.run(10_000);
    for (const page of pages) page.comeBack();
    const screens = pages.map(onScreen);
    expect(
      visits.map(({ connection, view }) => [connection.state, view.studyChanges.length]),
      `seed ${seed}`,
    ).toEqual(NAMES.map(() => ['connected', 0]));

    simulation.killAndRestartHost();
    const { study, revision } = simulation.study;
    const journalled = { pgn: makePgn(study.record, 'iccs'), cursor: study.path };
    expect(screens, `seed ${seed}`).toEqual(NAMES.map(() => journalled));
    seen.revisions += revision;
    seen.editors += Number(editors.size > 3);
  }
  // Or the runs were too tame to show anything.
  expect(Math.min(seen.editors, seen.kills, seen.stale, seen.revisions / 10)).toBeGreaterThan(20);
});

test('one who looks alone keeps their place as the tree changes, and is called back when asked to move', () => {
  const simulation = openScreens();
  const [leader, follower] = pages;
  const lead = (step) => (step(), simulation.flush());
  lead(() => leader.makeChange({ kind: 'go', path: [] }));
  lead(() => leader.playSharedMove(legalMoves(simulation.study.study.record.start)[0]));
  follower.makeChange({ kind: 'go', path: [0, 0] });
  lead(() => leader.makeChange({ kind: 'promote', path: [1] }));
  expect(onScreen(follower)).toEqual({ pgn: onScreen(leader).pgn, cursor: [1, 0] });
  lead(() => leader.askOfStudy({ kind: 'let', movers: simulation.visits[1].view.studyPeople.you }));
  expect(onScreen(follower)).toEqual(onScreen(leader));
});

test.each([
  ['is demoted', { kind: 'promote', path: [1] }, [1], 'The rook is out', undefined, [1, 0]],
  ['is deleted', { kind: 'delete', path: [0] }, [0], '', 'stale', []],
])(
  'letters and a step that are on their way as their move %s stay with that move',
  (_, crossing, path, kept, refusal, cursor) => {
    const simulation = openScreens();
    const [leader, writer] = pages;
    leader.askOfStudy({ kind: 'let', movers: 'everyone' });
    leader.makeChange({ kind: 'add', path: [], move: moveOf('c3c4') });
    simulation.flush();
    leader.makeChange(crossing);
    for (const comment of ['The rook is', 'The rook is o', 'The rook is out'])
      writer.makeChange({ kind: 'comment', path: [0], comment, isTyping: true });
    writer.makeChange({ kind: 'go', path: [0, 0] });
    simulation.flush();
    expect(simulation.study.study.path).toEqual(cursor);
    expect(movesAlong(simulation.study.study.record.root, path)[0].comment).toBe(kept);
    expect(simulation.visits[1].view.studyRefusal?.code).toBe(refusal);
    expect(onScreen(writer)).toEqual(onScreen(leader));
  },
);

test('a comment from a window that has yet to see another’s change stays with its move', () => {
  const simulation = openScreens();
  const [leader, writer] = simulation.visits;
  const change = (visit, revision, made) => simulation.ask(visit, { kind: 'change', revision, change: made });
  simulation.ask(leader, { kind: 'let', movers: 'everyone' });
  change(leader, 0, { kind: 'add', path: [], move: moveOf('c3c4') });
  change(leader, 1, { kind: 'promote', path: [1] });
  expect(change(writer, 0, { kind: 'comment', path: [0], comment: 'Central', isTyping: true })).toBeUndefined();
  expect(simulation.study.study.record.root.children.map(({ comment }) => comment)).toEqual(['', 'Central']);
});
