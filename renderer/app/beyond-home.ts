// What Home can be drawn without. `later.ts` loads it all together, just afterwards.
export { ConsoleScreen } from '../console/ConsoleScreen';
export { EnginesScreen } from '../engine/EnginesScreen';
export { ClubScreen } from '../hall/ClubScreen';
export { ImportDialog } from '../library/ImportDialog';
export { chooseFiles } from '../library/importing';
export { Intake } from '../library/Intake';
export { LibraryScreen } from '../library/LibraryScreen';
export { EditorScreen } from '../study/EditorScreen';
export { openPlayed } from '../study/store';
export { StudyScreen } from '../study/StudyScreen';
