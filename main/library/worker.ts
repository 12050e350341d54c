// The library's own thread, so that no import or search can keep a move waiting.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { dataFolder } from '../storage/data-folder';
import { openLibrary } from './library';
import type { MainThreadApi, ThreadData } from './thread';

const port = parentPort!;
const { dataDir, catalogPath } = workerData as ThreadData;
const library = openLibrary(dataFolder(dataDir), catalogPath, (problem) => void main.report(problem), {
  studyOpened: (opened, id) => void main.studyOpened(opened, id),
  studyChanged: (key, status) => void main.studyChanged(key, status),
});
const main: BirpcReturn<MainThreadApi, object> = createBirpc<MainThreadApi, object>(library, {
  post: (message) => port.postMessage(message),
  on: (receive) => port.on('message', receive),
  eventNames: ['report', 'studyOpened', 'studyChanged'],
});
