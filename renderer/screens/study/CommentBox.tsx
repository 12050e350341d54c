import { useEffect, useRef, useState, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { makeAnnotation, parseAnnotation } from '../../../shared/records/annotation';
import { carryPath, isSamePath, movesAlong, type Path } from '../../../shared/records/paths';
import type { Branch } from '../../../shared/records/record';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

/** What is being typed stays with its move, wherever somebody else takes the board meanwhile. */
interface Draft {
  readonly text: string;
  readonly root: Branch;
  readonly path: Path;
}

interface CommentBoxProps {
  readonly line: Line;
  readonly onFocus: () => void;
}

export function CommentBox({ line: { root, path: shown, branch }, onFocus }: CommentBoxProps): ReactNode {
  const { study: text, together } = useStrings(STUDY_STRINGS);
  const { edit, mayEdit } = useOpenStudy();
  const [draft, setDraft] = useState<Draft>();
  const box = useRef<HTMLTextAreaElement>(null);
  const path = draft ? carryPath(draft.path, draft.root, root) : shown;
  const isDeleted = draft !== undefined && path.length < draft.path.length;

  // A touch on the board or a button need not take the focus away.
  useEffect(() => {
    const onPress = ({ target }: Event): void => (target !== box.current ? setDraft(undefined) : undefined);
    document.addEventListener('pointerdown', onPress);
    return () => document.removeEventListener('pointerdown', onPress);
  }, []);

  function onText(typed: string): void {
    if (isDeleted) return setDraft({ ...draft, text: typed });
    setDraft({ text: typed, root, path });
    const annotation = parseAnnotation((movesAlong(root, path).at(-1) ?? root).comment);
    edit({ kind: 'comment', path, comment: makeAnnotation({ ...annotation, text: typed }), isTyping: true });
  }

  return (
    <div className="card comment">
      <textarea
        ref={box}
        aria-label={text.comment}
        placeholder={text.comment}
        value={draft?.text ?? parseAnnotation(branch.comment).text}
        readOnly={!mayEdit}
        spellCheck={false}
        onFocus={onFocus}
        onBlur={() => setDraft(undefined)}
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === 'Escape' && !nativeEvent.isComposing && currentTarget.blur()
        }
        onChange={({ target }) => onText(target.value)}
      />
      {(isDeleted || !isSamePath(path, shown)) && (
        <p className="soft" role="status">
          {isDeleted ? together.moveDeleted : together.movedOn}
        </p>
      )}
    </div>
  );
}
