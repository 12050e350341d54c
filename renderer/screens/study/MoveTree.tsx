import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { writeMove } from '../../../shared/notation/write';
import { parseAnnotation } from '../../../shared/records/annotation';
import { joinGlyphs, signOf } from '../../../shared/records/glyphs';
import type { Glyph, MoveNode } from '../../../shared/records/record';
import { sequelAt } from '../../../shared/records/sequel';
import { useNotation } from '../../ui/notation';
import { reveal } from '../../ui/reveal';
import { useStrings } from '../../ui/settings';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

const JUDGED = { blunder: '??', mistake: '?', inaccuracy: '?!' } as const;

const signsOf = (glyphs: readonly Glyph[] = []): string => glyphs.map((glyph) => ` ${signOf(glyph)}`).join('');

/** A review's mark shows only on a move that nobody has given a verdict. */
export function signsAfter({ glyphs, comment }: MoveNode): string {
  const { judgement } = parseAnnotation(comment);
  return signsOf(joinGlyphs(glyphs, judgement && judgement !== 'book' ? [JUDGED[judgement]] : undefined));
}

/** One line of the tree, with the other moves offered wherever it forks. So a tree of any size is as quick as a game. */
export function MoveTree({ line: { root, choices, nodes, positions, ply } }: { readonly line: Line }): ReactNode {
  const { table, study } = useStrings(STUDY_STRINGS);
  const notation = useNotation();
  const { follow, goTo } = useOpenStudy();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current =
      list.current?.querySelector('[aria-current="true"]')?.closest('li') ?? list.current?.firstElementChild;
    if (current) reveal(list.current!, current);
  }, [ply, choices]);

  const forkAt = (index: number): typeof nodes => (nodes[index - 1] ?? root).children;
  const commentAt = (index: number): string => parseAnnotation(nodes[index]!.comment).text.trim();
  // A comment or a fork ends a row, so that it stands right under its move.
  const rows: number[][] = [];
  for (const index of nodes.keys()) {
    const sharesRow =
      index > 0 && positions[index]!.turn === 'black' && forkAt(index - 1).length < 2 && !commentAt(index - 1);
    if (sharesRow) rows.at(-1)!.push(index);
    else rows.push([index]);
  }

  return (
    <ol className="move-list" ref={list} aria-label={table.moves}>
      {rows.length === 0 && <li className="soft no-moves">{table.noMoves}</li>}
      {rows.map((row) => (
        <li key={row[0]}>
          <span className="soft">{positions[row[0]!]!.round}</span>
          {row.map((index) => (
            <Fragment key={index}>
              <button
                type="button"
                className={positions[index]!.turn}
                aria-current={index + 1 === ply}
                onClick={() => goTo(index + 1)}
              >
                {writeMove(notation, positions[index]!, nodes[index]!) + signsAfter(nodes[index]!)}
              </button>
              {forkAt(index).length > 1 && (
                <div className="fork" role="group" aria-label={study.variations}>
                  {forkAt(index).map((other, choice) => (
                    <button
                      key={choice}
                      type="button"
                      aria-pressed={choice === choices[index]}
                      onClick={() => follow([...choices.slice(0, index), choice])}
                    >
                      {choice === sequelAt(forkAt(index))
                        ? study.sequel
                        : writeMove(notation, positions[index]!, other) + signsOf(other.glyphs)}
                    </button>
                  ))}
                </div>
              )}
              {commentAt(index) && <p className="remark">{commentAt(index).slice(0, 300)}</p>}
            </Fragment>
          ))}
        </li>
      ))}
    </ol>
  );
}
