import { ChevronsUp, MoveUpRight, Redo2, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { Repeating } from '../../ui/Repeating';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { useKeys } from '../../ui/use-keys';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

interface EditToolsProps {
  readonly line: Line;
  readonly isDrawing: boolean;
  readonly onDrawing: (isDrawing: boolean) => void;
}

export function EditTools({ line: { path }, isDrawing, onDrawing }: EditToolsProps): ReactNode {
  const { study: text } = useStrings(STUDY_STRINGS);
  const { edit, canUndo, canRedo } = useOpenStudy();
  const remove = (): void => (path.length > 0 ? edit({ kind: 'delete', path }) : undefined);
  const undo = (): void => (canUndo ? edit({ kind: 'undo' }) : undefined);
  const redo = (): void => (canRedo ? edit({ kind: 'redo' }) : undefined);
  useKeys({ Delete: remove, 'Ctrl+z': undo, 'Ctrl+y': redo, 'Ctrl+Shift+z': redo });
  return (
    <>
      <Tool
        icon={ChevronsUp}
        word={text.tools.promote}
        label={text.promote}
        disabled={!path.some(Boolean)}
        onClick={() => edit({ kind: 'promote', path })}
      />
      <Tool icon={Trash2} word={text.tools.delete} label={text.delete} disabled={path.length === 0} onClick={remove} />
      <Repeating>
        <Tool icon={Undo2} word={text.tools.undo} label={text.undo} disabled={!canUndo} onClick={undo} />
        <Tool icon={Redo2} word={text.tools.redo} label={text.redo} disabled={!canRedo} onClick={redo} />
      </Repeating>
      <Tool
        icon={MoveUpRight}
        word={text.tools.arrow}
        label={text.arrow}
        pressed={isDrawing}
        onClick={() => onDrawing(!isDrawing)}
      />
    </>
  );
}
