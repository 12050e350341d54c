// Where a page finds its way to main. Kept free of libraries, since the preload and the guest's page both load it.

/** Whole messages of bytes, over Electron's IPC or a WebSocket. */
export interface Channel {
  send(message: Uint8Array<ArrayBuffer>): void;
  listen(receive: (message: Uint8Array) => void): void;
}

export const IPC_CHANNEL = 'chuhe';
export const OWNER_PATH = '/owner';
/** An export's ticket follows it. */
export const EXPORT_PATH = '/export/';
export const GUEST_PATH = '/play';
/** Gives the host's date, so that the whole room has one puzzle of the day whatever its clocks say. */
export const DAY_PATH = '/day';
