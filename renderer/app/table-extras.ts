// What every table has that a guest's first load does without.
import { Face } from '../parts/Face';
import { MateStamp } from '../parts/MateStamp';
import { OpeningLine } from '../parts/OpeningLine';
import { ComputerNotices } from '../screens/computer/ComputerNotices';
import type { Extras } from '../screens/table/additions';
import { askForHint } from '../services/engine';

export const TABLE_EXTRAS: Extras = { askForHint, Face, OpeningLine, MateStamp, ComputerNotices };
