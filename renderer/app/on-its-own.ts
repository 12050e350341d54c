// All that a browser does with no host, which is kept out of its first load.
export { pageEngine } from '../services/in-browser/engine';
export { fileGame, ownGames } from '../services/in-browser/games';
export { BackToHost } from './BackToHost';
export { provideHotSeat, takeUp } from './hot-seat';
export { StorageTroubles } from './StorageTroubles';
export { TABLE_EXTRAS } from './table-extras';
