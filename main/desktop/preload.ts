import { contextBridge, ipcRenderer } from 'electron';
import { IPC_CHANNEL, type Channel } from '../../shared/owner/routes';

const channel: Channel = {
  send: (message) => ipcRenderer.send(IPC_CHANNEL, message),
  listen: (receive) => void ipcRenderer.on(IPC_CHANNEL, (_event, message: Uint8Array) => receive(message)),
};

contextBridge.exposeInMainWorld('chuhe', channel);
