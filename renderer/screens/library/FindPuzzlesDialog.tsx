import { useEffect, useState, type ReactNode } from 'react';
import type { NoAnswer, Think } from '../../../shared/engine/requests';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { describeNoAnswer } from '../../../shared/i18n/study/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { PuzzleFinder } from '../../../shared/learn/puzzles/finder';
import type { Query } from '../../../shared/owner/library';
import { parsePgn } from '../../../shared/records/read-pgn';
import type { GameRecord } from '../../../shared/records/record';
import { makePgn } from '../../../shared/records/write-pgn';
import { importFiles } from '../../services/importing';
import { askLibrary } from '../../services/library';
import { useThinking } from '../../services/thinking';
import { inBackground } from '../../services/trouble';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { download, PGN_TYPE } from '../../ui/download';
import { useNotation } from '../../ui/notation';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';

interface FindPuzzlesDialogProps {
  readonly query: Query;
  readonly total: number;
  readonly name: string;
  readonly onClose: () => void;
}

interface Finding {
  readonly done: number;
  readonly puzzles: readonly GameRecord[];
  readonly failure?: NoAnswer;
}

const GAMES_AT_ONCE = 50;

async function* findAll(query: Query, think: Think): AsyncGenerator<Finding, void, void> {
  const finder = new PuzzleFinder(think);
  let soFar: Finding = { done: 0, puzzles: [] };
  for (;;) {
    const { pgns } = await askLibrary('records', query, soFar.done, GAMES_AT_ONCE);
    if (pgns.length === 0) return;
    for (const pgn of pgns) {
      const found = await finder.findIn(parsePgn(pgn));
      if (!found.ok) return yield { ...soFar, failure: found.error };
      yield (soFar = { done: soFar.done + 1, puzzles: [...soFar.puzzles, ...found.value] });
    }
  }
}

/** What has been found so far can be taken at any time, since a large search would take days. */
export function FindPuzzlesDialog({ query, total, name, onClose }: FindPuzzlesDialogProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS, LEARN_STRINGS);
  const { finding: text, learn, common } = strings;
  const notation = useNotation();
  const think = useThinking();
  const [{ done, puzzles, failure }, setFinding] = useState<Finding>({ done: 0, puzzles: [] });
  useEffect(() => {
    async function follow(): Promise<void> {
      for await (const finding of findAll(query, think)) setFinding(finding);
    }
    inBackground(follow());
  }, [query, think]);

  function take(hand: (fileName: string, pgn: string) => void): void {
    onClose();
    hand(`${`${learn.puzzles} ${name}`.trim()}.pgn`, puzzles.map((puzzle) => makePgn(puzzle, notation)).join('\n'));
  }

  const isEmpty = puzzles.length === 0;
  return (
    <Dialog title={text.title} question={text.progress(done, total, puzzles.length)} onClose={onClose}>
      <progress value={done} max={total} aria-label={text.title} />
      {failure && <Notice warning>{describeNoAnswer(strings, failure)}</Notice>}
      <div className="buttons">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button disabled={isEmpty} onClick={() => take((fileName, pgn) => download(fileName, pgn, PGN_TYPE))}>
          {text.save}
        </Button>
        <Button
          primary
          disabled={isEmpty}
          onClick={() => take((fileName, pgn) => importFiles([new File([pgn], fileName)]))}
        >
          {text.keep}
        </Button>
      </div>
    </Dialog>
  );
}
