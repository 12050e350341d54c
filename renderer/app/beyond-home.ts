// What Home can be drawn without. `later.ts` loads it all together, just afterwards.
export { ConsoleScreen } from '../console/ConsoleScreen';
export { EnginesScreen } from '../engine/EnginesScreen';
export { ClubScreen } from '../hall/ClubScreen';
export { ImportDialog } from '../library/ImportDialog';
export { chooseFiles, importFiles } from '../library/importing';
export { LibraryScreen } from '../library/LibraryScreen';
export { takeText } from '../library/pasted';
export { EditorScreen } from '../study/EditorScreen';
export { openPlayed } from '../study/store';
export { StudyScreen } from '../study/StudyScreen';
export { ExportTableDialog } from '../library/ExportDialog';
