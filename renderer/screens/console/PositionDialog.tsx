import { useMemo, useState, type ReactNode } from 'react';
import { MAX_PROMPT_LENGTH, type Item } from '../../../shared/club/lessons/item';
import { itemOfRecord, openItem, playedOn, writeLine } from '../../../shared/club/lessons/open-item';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { makeMoves, parseMoves } from '../../../shared/learn/puzzles/puzzle';
import { lineOf } from '../../../shared/records/record';
import { tagValue } from '../../../shared/records/tags';
import { hasLegalMove, isSameMove, type Move, type Position } from '../../../shared/rules/position';
import { LessonBoard } from '../../parts/LessonBoard';
import { useItemWords } from '../../parts/use-item-words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';

/** A mate in five. */
const LONGEST_ANSWER = 9;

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
    terms,
    console: { event },
  } = useStrings(TEACHING_STRINGS, LEARN_STRINGS, CONSOLE_STRINGS);
  const [item, setItem] = useState(given);
  const opened = useMemo(() => openItem(item), [item]);
  const [moves, setMoves] = useState<string>();
  const [prompt, setPrompt] = useState(item.prompt ?? '');
  const notation = useNotation();
  const wordsOf = useItemWords();
  if (!opened) return null;
  const { exercise, record } = opened;
  const { game, line } = exercise;
  const shown = parseMoves(moves ?? '');
  const answer = moves === undefined ? line : shown;
  const written = writeLine(notation, exercise, answer.slice(0, LONGEST_ANSWER));
  const itemOf = (start: Position, plies: readonly Move[]): Item =>
    itemOfRecord({ tags: { Title: tagValue(record!.tags, 'Title') }, result: '*', start, root: lineOf(plies) });

  /** Until another is given, its answer is the move that was played there, or the rest of a mate that followed. */
  function beginHere(): void {
    const rest = shown.every((move, ply) => isSameMove(move, line[ply])) ? line.slice(shown.length) : [];
    const mates =
      rest.length % 2 === 1 && rest.length <= LONGEST_ANSWER && !hasLegalMove(playedOn(exercise, line)!.position);
    setItem(itemOf(playedOn(exercise, shown)!.position, mates ? rest : rest.slice(0, 1)));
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
    <Dialog title={wordsOf(item, opened).title} className="position-dialog" onClose={onClose}>
      <div className="dialog-board">
        <LessonBoard exercise={exercise} moves={makeMoves(shown)} onMoves={record && setMoves} />
      </div>
      {record && line.length > 0 && (
        <input
          type="range"
          aria-label={table.moves}
          min={0}
          max={line.length}
          value={shown.length}
          onChange={({ target }) => setMoves(makeMoves(line.slice(0, target.valueAsNumber)))}
        />
      )}
      {written && <p>{terms.labelled(text.theAnswer, answer.length > LONGEST_ANSWER ? `${written} …` : written)}</p>}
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
