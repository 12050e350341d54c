// Puts a list of exercises together, for a lesson or for set work.
import { ArrowUp, Pencil, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { fitsOneList, type Item, type Lesson } from '../../../shared/club/lessons/item';
import { openItem } from '../../../shared/club/lessons/open-item';
import { CONSOLE_STRINGS } from '../../../shared/i18n/console/languages';
import { TEACHING_STRINGS } from '../../../shared/i18n/teaching/languages';
import { cleanName, MAX_NAME_LENGTH } from '../../../shared/names';
import { Miniature } from '../../board/Miniature';
import { useItemWords } from '../../parts/use-item-words';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { useStrings } from '../../ui/settings';
import { TextField } from '../../ui/TextField';
import { Tool } from '../../ui/Tool';
import { ItemSources } from './ItemSources';
import { PositionDialog } from './PositionDialog';

/** Beyond these, a long list is only counted. */
const MOST_DRAWN = 60;

interface ItemRowProps {
  readonly item: Item;
  readonly number: number;
  readonly onEdit: () => void;
  readonly onEarlier: () => void;
  readonly onRemove: () => void;
}

function ItemRow({ item, number, onEdit, onEarlier, onRemove }: ItemRowProps): ReactNode {
  const {
    teaching,
    common,
    console: { players },
  } = useStrings(TEACHING_STRINGS, CONSOLE_STRINGS);
  const opened = useMemo(() => openItem(item), [item]);
  const wordsOf = useItemWords();
  const { title = item.id, prompt = '' } = opened ? wordsOf(item, opened) : {};
  const name = `${number}. ${title}`;
  return (
    <li>
      <Miniature position={opened?.exercise.game.position} />
      <div className="listing-text">
        <strong>{name}</strong>
        <p className="soft">{prompt}</p>
      </div>
      <Tool icon={Pencil} word={common.edit} label={players.edit(name)} onClick={onEdit} />
      <Tool icon={ArrowUp} word={teaching.lessons.earlier} disabled={number === 1} onClick={onEarlier} />
      <Tool icon={X} word={common.remove} label={players.remove(name)} onClick={onRemove} />
    </li>
  );
}

interface LessonDialogProps {
  readonly heading: string;
  readonly action: string;
  readonly lesson: Lesson;
  /** Further fields. */
  readonly children?: ReactNode;
  readonly onSave: (lesson: Lesson) => void;
  readonly onClose: () => void;
}

export function LessonDialog({ heading, action, lesson, children, onSave, onClose }: LessonDialogProps): ReactNode {
  const {
    teaching: { lessons: text },
  } = useStrings(TEACHING_STRINGS);
  const [title, setTitle] = useState(lesson.title);
  const [items, setItems] = useState(lesson.items);
  const [leftOut, setLeftOut] = useState(0);
  const [edited, setEdited] = useState<number>();
  const [isLeaving, setLeaving] = useState(false);

  function addSome(more: readonly Item[]): void {
    const all = more.reduce<readonly Item[]>(
      (list, item) => (fitsOneList([...list, item]) ? [...list, item] : list),
      items,
    );
    setLeftOut(items.length + more.length - all.length);
    setItems(all);
  }

  return (
    <Dialog
      title={heading}
      className="list-maker"
      onClose={() => (items === lesson.items && title === lesson.title ? onClose() : setLeaving(true))}
    >
      <TextField label={text.title} value={title} maxLength={MAX_NAME_LENGTH} onText={setTitle} />
      {children}
      <ItemSources chosen={items} onAdd={addSome} />
      {leftOut > 0 && <Notice warning>{text.leftOut(leftOut)}</Notice>}
      <section className="listing">
        <h2>{text.count(items.length)}</h2>
        <ul>
          {items.slice(0, MOST_DRAWN).map((item, at) => (
            <ItemRow
              key={`${at} ${item.id}`}
              item={item}
              number={at + 1}
              onEdit={() => setEdited(at)}
              onEarlier={() => setItems([...items.slice(0, at - 1), item, items[at - 1]!, ...items.slice(at + 1)])}
              onRemove={() => setItems(items.filter((_, index) => index !== at))}
            />
          ))}
        </ul>
      </section>
      <div className="buttons">
        <Button
          primary
          disabled={cleanName(title) === '' || items.length === 0}
          onClick={() => onSave({ title, items })}
        >
          {action}
        </Button>
      </div>
      {edited !== undefined && (
        <PositionDialog
          item={items[edited]!}
          onSave={(item) => setItems(items.map((each, at) => (at === edited ? item : each)))}
          onClose={() => setEdited(undefined)}
        />
      )}
      {isLeaving && (
        <Confirm
          title={text.discard}
          body={text.discardBody}
          action={text.leave}
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        />
      )}
    </Dialog>
  );
}
