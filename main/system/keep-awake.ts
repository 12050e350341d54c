import { spawn } from 'node:child_process';

// Each holds the system awake until its input closes, so it cannot outlive this process however that ends.
const WINDOWS_SCRIPT = [
  `$api = Add-Type -Name Power -PassThru -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  '$api::SetThreadExecutionState(2147483649)',
  '[Console]::In.ReadToEnd()',
].join('; ');

const COMMANDS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=idle:sleep', '--who=Chuhe', '--why=A game is being played', 'cat'],
  win32: ['powershell', '-NoProfile', '-EncodedCommand', Buffer.from(WINDOWS_SCRIPT, 'utf16le').toString('base64')],
};

/** Asks the system not to sleep, where there is no Electron to do it. Returns how to stop asking. */
export function keepAwake(): () => void {
  const [command, ...args] = COMMANDS[process.platform] ?? [];
  const child =
    command === undefined
      ? undefined
      : spawn(command, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  // A system that will not be asked may sleep, which costs nobody any time.
  child?.on('error', () => child.stdin?.destroy());
  return () => child?.stdin?.destroy();
}
