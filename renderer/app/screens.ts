// The screens that any device may have, and that none needs for its first paint.
import { later } from '../ui/later';

export const ClubVisit = later(async () => (await import('./ClubVisit')).ClubVisit);
export const SettingsScreen = later(async () => (await import('../screens/settings/SettingsScreen')).SettingsScreen);
export const TermsScreen = later(async () => (await import('../screens/table/TermsScreen')).TermsScreen);
export const StudyScreen = later(async () => (await import('../screens/study/StudyScreen')).StudyScreen);
export const TogetherScreen = later(async () => (await import('../screens/study/TogetherScreen')).TogetherScreen);
export const StudyCalls = later(async () => (await import('../screens/study/StudyCalls')).StudyCalls);
export const EditorScreen = later(async () => (await import('../screens/study/EditorScreen')).EditorScreen);
