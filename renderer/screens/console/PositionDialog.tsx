import { useMemo, useState, type ReactNode } from 'react';
import { MAX_PROMPT_LENGTH, type Item } from '../../../shared/club/lessons/item';
import { itemOfRecord, openItem } from '../../../shared/club/lessons/open-item';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { makeMoves, parseMoves } from '../../../shared/learn/puzzles/puzzle';
import { lineOf } from '../../../shared/records/record';
import { tagValue } from '../../../shared/records/tags';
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

/** Gives an item its question and, if it is the teacher's own position, its answer. */
export function PositionDialog({ item, onSave, onClose }: PositionDialogProps): ReactNode {
  const {
    teaching: { lessons: text },
    solving,
    console: { event },
  } = useStrings(TEACHING_STRINGS, LEARN_STRINGS, CONSOLE_STRINGS);
  const opened = useMemo(() => openItem({ id: item.id, pgn: item.pgn }), [item.id, item.pgn]);
  const [moves, setMoves] = useState<string>();
  const [prompt, setPrompt] = useState(item.prompt ?? '');
  const wordsOf = useItemWords();
  if (!opened) return null;
  const { exercise, record } = opened;
  const shown = moves ?? (record ? makeMoves(exercise.line) : '');

  function save(): void {
    const line = [...exercise.game.plies, ...parseMoves(shown)];
    const answered =
      record &&
      moves !== undefined &&
      itemOfRecord({ ...record, tags: { Title: tagValue(record.tags, 'Title') }, result: '*', root: lineOf(line) });
    onSave({ ...(answered || item), prompt: prompt.trim() || undefined });
    onClose();
  }

  return (
    <Dialog title={wordsOf(item, opened).title} onClose={onClose}>
      <div className="dialog-board">
        <LessonBoard exercise={exercise} moves={shown} onMoves={record && setMoves} />
      </div>
      {record && <p className="soft">{text.answer}</p>}
      <TextField label={text.prompt} value={prompt} maxLength={MAX_PROMPT_LENGTH} onText={setPrompt} />
      <div className="buttons">
        {record && (
          <Button disabled={shown === ''} onClick={() => setMoves(shown.slice(0, -4).trim())}>
            {solving.takeBack}
          </Button>
        )}
        <Button primary onClick={save}>
          {event.save}
        </Button>
      </div>
    </Dialog>
  );
}
