import {
  Bot,
  ClipboardCopy,
  Cpu,
  Download,
  Dumbbell,
  Ellipsis,
  Grid2x2Plus,
  Image,
  Puzzle,
  Radio,
  Repeat,
  Swords,
  Users,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeFenFault } from '../../../shared/i18n/describe';
import { STUDY_STRINGS } from '../../../shared/i18n/study/languages';
import { canBeSolved, drillOf } from '../../../shared/learn/problems';
import { lineOf } from '../../../shared/records/record';
import { headlineOf } from '../../../shared/records/tags';
import { makePgn } from '../../../shared/records/write-pgn';
import { DEFAULT_TERMS, startOf, type Terms } from '../../../shared/rooms/game/terms';
import { makeFen } from '../../../shared/rules/fen';
import { SIDES } from '../../../shared/rules/sides';
import { ExportDialog } from '../../parts/ExportDialog';
import { ADDRESS, withFen } from '../../services/addresses';
import { give } from '../../services/learning';
import { useHas, useService } from '../../services/services';
import { editPosition } from '../../services/study';
import { inBackground } from '../../services/trouble';
import { copyText } from '../../ui/clipboard';
import { download } from '../../ui/download';
import { MoreDialog, type MoreItem } from '../../ui/MoreDialog';
import { goTo } from '../../ui/navigation';
import { useNotation } from '../../ui/notation';
import { useStrings } from '../../ui/settings';
import { Tool } from '../../ui/Tool';
import { diagramPng, diagramSvg } from './diagram';
import { EndingDialog } from './EndingDialog';
import { useOpenStudy } from './open-study';
import type { Line } from './use-line';

interface StudyMenuProps {
  readonly line: Line;
  readonly say: (remark: string) => void;
}

export function StudyMenu({ line: { position, nodes }, say }: StudyMenuProps): ReactNode {
  const strings = useStrings(STUDY_STRINGS);
  const { study: text, toSolve, table, common } = strings;
  const notation = useNotation();
  const hotSeat = useService('hotSeat');
  const [isOwner, hasComputer] = [useHas('owner'), useHas('computer')];
  const { record, share } = useOpenStudy();
  const [dialog, setDialog] = useState<'more' | 'export' | 'ending' | null>(null);
  const name = Array.from(headlineOf(record.tags)).slice(0, 60).join('') || 'game';
  const board = (): Element => document.querySelector('.study .board')!;
  const copy = (content: string): void => void copyText(content).then((isCopied) => isCopied && say(common.copied));

  function playFromHere(start: (terms: Terms) => void): void {
    const terms = { ...DEFAULT_TERMS, fen: makeFen({ ...position, quietPlies: 0 }) };
    const checked = startOf(terms);
    if (checked.ok) start(terms);
    else say(describeFenFault(strings, checked.error));
  }

  const setUp = (address: string): void => playFromHere(({ fen }) => goTo(withFen(address, fen)));

  const items: MoreItem[] = [
    share && [Users, strings.together.share, share],
    hotSeat && [Swords, text.playHere, () => playFromHere(hotSeat.play)],
    hasComputer && [Bot, strings.computer.fromHere, () => setUp(ADDRESS.computer)],
    isOwner && [Radio, text.host, () => setUp(ADDRESS.host)],
    canBeSolved(record) && [Puzzle, toSolve.solve, () => give({ kind: 'problem', pgn: makePgn(record) })],
    ...SIDES.map(
      (side): MoreItem =>
        drillOf(record.start, nodes.slice(0, 2), side) && [
          Repeat,
          toSolve.drill(strings.side[side]),
          () => give({ kind: 'drill', side, pgn: makePgn({ ...record, root: lineOf(nodes) }) }),
        ],
    ),
    hasComputer && [Dumbbell, toSolve.ending, () => playFromHere(() => setDialog('ending'))],
    [Grid2x2Plus, strings.editor.title, () => editPosition(position)],
    [Download, text.export, () => setDialog('export')],
    [ClipboardCopy, text.copyPgn, () => copy(makePgn(record, notation))],
    [ClipboardCopy, table.copyFen, () => copy(makeFen(position))],
    [
      Image,
      text.diagram('PNG'),
      () => inBackground(diagramPng(board()).then((png) => download(`${name}.png`, png, png.type))),
    ],
    [Image, text.diagram('SVG'), () => download(`${name}.svg`, diagramSvg(board()), 'image/svg+xml')],
    isOwner && [Cpu, strings.engines.title, () => goTo(ADDRESS.engines)],
  ];
  return (
    <>
      <Tool icon={Ellipsis} word={table.more} onClick={() => setDialog('more')} />
      {dialog === 'more' && <MoreDialog items={items} onClose={() => setDialog(null)} />}
      {dialog === 'ending' && <EndingDialog position={position} onClose={() => setDialog(null)} />}
      {dialog === 'export' && (
        <ExportDialog what={{ pgn: makePgn(record) }} name={name} onClose={() => setDialog(null)} />
      )}
    </>
  );
}
