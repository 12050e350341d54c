import { useMemo, useState, type ReactNode } from 'react';
import { MAX_PROMPT_LENGTH, type Item } from '../../../shared/club/lessons/item';
import { itemOfRecord, openItem, playedOn } from '../../../shared/club/lessons/open-item';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { makeMoves, parseMoves } from '../../../shared/learn/puzzles/puzzle';
import { lineOf } from '../../../shared/records/record';
import { tagValue } from '../../../shared/records/tags';
import { isSameMove, type Move, type Position } from '../../../shared/rules/position';
import { LessonBoard } from '../../parts/LessonBoard';
import { useItemWords } from '../../parts/use-item-words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

interface PositionDialogProps {
  readonly item: Item;
  readonly onSave: (item: Item) => void;
  readonly onClose: () => void;
}

/** Gives an item its question and, if it is the teacher's own position or game, its beginning and its answer. */
export function PositionDialog({ item: given, onSave, onClose }: PositionDialogProps): ReactNode {
  const {
    teaching: { lessons: text },
    solving,
    table,
    console: { event },
  } = useStrings(TEACHING_STRINGS, LEARN_STRINGS, CONSOLE_STRINGS);
  const [item, setItem] = useState(given);
  const opened = useMemo(() => openItem(item), [item]);
  const [moves, setMoves] = useState<string>();
  const [prompt, setPrompt] = useState(item.prompt ?? '');
  const wordsOf = useItemWords();
  if (!opened) return null;
  const { exercise, record } = opened;
  const { game, line } = exercise;
  const shown = parseMoves(moves ?? (record ? makeMoves(line) : ''));
  const itemOf = (start: Position, plies: readonly Move[]): Item =>
    itemOfRecord({ tags: { Title: tagValue(record!.tags, 'Title') }, result: '*', start, root: lineOf(plies) });

  /** The move that was played there is its answer, until another is given. */
  function beginHere(): void {
    const isOnLine = shown.every((move, ply) => isSameMove(move, line[ply]));
    setItem(itemOf(playedOn(exercise, shown)!.position, isOnLine ? line.slice(shown.length, shown.length + 1) : []));
    setMoves(undefined);
  }

  function save(): void {
    onSave({
      ...(moves === undefined ? item : itemOf(game.start, [...game.plies, ...shown])),
      prompt: prompt.trim() || undefined,
    });
    onClose();
  }

  return (
    <Dialog title={wordsOf(item, opened).title} onClose={onClose}>
      <div className="dialog-board">
        <LessonBoard exercise={exercise} moves={makeMoves(shown)} onMoves={record && setMoves} />
      </div>
      {record && line.length > 1 && (
        <input
          type="range"
          aria-label={table.moves}
          min={0}
          max={line.length}
          value={shown.length}
          onChange={({ target }) => setMoves(makeMoves(line.slice(0, target.valueAsNumber)))}
        />
      )}
      {record && <p className="soft">{text.answer}</p>}
      <TextField label={text.prompt} value={prompt} maxLength={MAX_PROMPT_LENGTH} onText={setPrompt} />
      <div className="buttons">
        {record && (
          <>
            <Button disabled={shown.length === 0} onClick={() => setMoves(makeMoves(shown.slice(0, -1)))}>
              {solving.takeBack}
            </Button>
            <Button disabled={shown.length === 0} onClick={beginHere}>
              {text.beginHere}
            </Button>
          </>
        )}
        <Button primary onClick={save}>
          {event.save}
        </Button>
      </div>
    </Dialog>
  );
}
