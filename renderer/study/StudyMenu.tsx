import { Bot, ClipboardCopy, Cpu, Download, Ellipsis, Grid2x2Plus, Image, Radio, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeFenFault } from '../../shared/i18n/describe';
import { headlineOf } from '../../shared/records/tags';
import { makePgn } from '../../shared/records/write-pgn';
import { DEFAULT_TERMS, startOf, type Terms } from '../../shared/rooms/game/terms';
import { makeFen } from '../../shared/rules/fen';
import type { Position } from '../../shared/rules/position';
import { openCover } from '../home/covers';
import { ExportDialog } from '../library/ExportDialog';
import { inBackground } from '../library/store';
import { useAllStrings } from '../library/strings';
import { MoreDialog, type MoreItem } from '../table/MoreDialog';
import { copyText } from '../ui/clipboard';
import { download } from '../ui/download';
import { IconButton } from '../ui/IconButton';
import { useNotation } from '../ui/notation';
import { diagramPng, diagramSvg } from './diagram';
import { editPosition, useStudyStore } from './store';

export interface WaysToPlay {
  readonly onPlayHere: (terms: Terms) => void;
  readonly onComputer: (terms: Terms) => void;
  readonly onHost: (terms: Terms) => void;
}

interface StudyMenuProps extends WaysToPlay {
  readonly position: Position;
  readonly say: (remark: string) => void;
}

export function StudyMenu({ position, say, onPlayHere, onComputer, onHost }: StudyMenuProps): ReactNode {
  const strings = useAllStrings();
  const { study: text, table, common } = strings;
  const notation = useNotation();
  const { key, study } = useStudyStore();
  const [dialog, setDialog] = useState<'more' | 'export' | null>(null);
  const name = Array.from(headlineOf(study.record.tags)).slice(0, 60).join('') || 'game';
  const board = (): Element => document.querySelector('.study .board')!;
  const copy = (content: string): void => void copyText(content).then((isCopied) => isCopied && say(common.copied));

  function playFromHere(start: (terms: Terms) => void): void {
    const terms = { ...DEFAULT_TERMS, fen: makeFen({ ...position, quietPlies: 0 }) };
    const checked = startOf(terms);
    if (checked.ok) start(terms);
    else say(describeFenFault(strings, checked.error));
  }

  const items: MoreItem[] = [
    [Swords, text.playHere, () => playFromHere(onPlayHere)],
    [Bot, strings.computer.fromHere, () => playFromHere(onComputer)],
    [Radio, text.host, () => playFromHere(onHost)],
    [Grid2x2Plus, strings.editor.title, () => editPosition(position)],
    [Download, text.export, () => setDialog('export')],
    [ClipboardCopy, text.copyPgn, () => copy(makePgn(study.record, notation))],
    [ClipboardCopy, table.copyFen, () => copy(makeFen(position))],
    [
      Image,
      text.diagram('PNG'),
      () => inBackground(diagramPng(board()).then((png) => download(`${name}.png`, png, png.type))),
    ],
    [Image, text.diagram('SVG'), () => download(`${name}.svg`, diagramSvg(board()), 'image/svg+xml')],
    [Cpu, strings.engines.title, () => openCover('engines')],
  ];
  return (
    <>
      <IconButton icon={Ellipsis} label={table.more} onClick={() => setDialog('more')} />
      {dialog === 'more' && <MoreDialog items={items} onClose={() => setDialog(null)} />}
      {dialog === 'export' && <ExportDialog what={{ key }} name={name} onClose={() => setDialog(null)} />}
    </>
  );
}
