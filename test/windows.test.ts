// The built command on Windows' Node, and our NSIS scripts, under Wine.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig } from 'app-builder-lib/out/util/config/config';
import { resolveFunction } from 'app-builder-lib/out/util/resolve';
import { describe, expect, test, vi } from 'vitest';
import { playMoves } from './support/app';
import { ClassicPeer } from './support/classic-peer';
import { ClubGuest } from './support/club';
import { CLI, LOOPBACK_ONLY, onCleanup, ROOT, savedGames, temporaryFolder } from './support/command';
import { referenceFile } from './support/reference';
import { WindowsMachine, windowsPath } from './support/wine';
import { RED_MATES } from './support/xiangqi';

const SLOW = { timeout: 180_000 };
const PATIENT = { timeout: 90_000, interval: 50 };

const windowsNode = referenceFile('windows-node');
describe.runIf(windowsNode)("on Windows' Node", SLOW, () => {
  const chuhe = (machine: WindowsMachine, dataDir: string, ...args: string[]) =>
    machine.start(windowsNode!, windowsPath(CLI), ...args, ...LOOPBACK_ONLY, '--data-dir', windowsPath(dataDir));
  const locksIn = (dataDir: string) =>
    readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.lock'));

  test('a host that is stopped with Ctrl+C files its games, leaves no lock, and continues them', async ({ skip }) => {
    const [machine, dataDir] = [new WindowsMachine(skip), join(temporaryFolder(), '棋谱')];
    const port = await machine.forward(9999);
    const host = chuhe(machine, dataDir, 'host');
    await expect.poll(host.said, PATIENT).toContain('http://');
    const red = new ClubGuest(port, 'Ada');
    await red.until(({ table }) => table);
    const black = new ClubGuest(port, 'Leo');
    await red.until(({ table }) => table.seats.black);
    await playMoves(red, black, RED_MATES.slice(0, 3));
    // An older program cannot come back, so its game is filed as the host stops.
    const [oldRed, oldBlack] = [await ClassicPeer.join(port), await ClassicPeer.join(port)];
    await Promise.all([oldRed, oldBlack].map((peer) => peer.until(({ starts }) => starts === 1)));
    const [first, second] = oldRed.colour === 'red' ? [oldRed, oldBlack] : [oldBlack, oldRed];
    first.play('c3c4');
    await second.until(({ moves }) => moves.length === 1);
    await black.until(({ moves }) => moves.length === 3);
    expect(locksIn(dataDir)).not.toEqual([]);

    host.pressCtrlC();
    expect(await host.exited).toBe(0);
    expect(savedGames(dataDir)).toContainEqual(expect.stringContaining('兵七进一'));
    expect(locksIn(dataDir)).toEqual([]);

    await red.until(({ visit }) => visit.connection.state !== 'connected');
    await expect.poll(chuhe(machine, dataDir, 'host').said, PATIENT).toContain('http://');
    for (const guest of [red, black])
      await guest.until(({ visit, table }) => visit.connection.state === 'connected' && !table.pause);
    await playMoves(red, black, RED_MATES.slice(3));
    await expect.poll(() => savedGames(dataDir)).toContainEqual(expect.stringMatching(/"Ada"[^]*"1-0"/));
  });

  test('a second copy cannot run the same club, until the first has stopped', async ({ skip }) => {
    const [machine, dataDir] = [new WindowsMachine(skip), temporaryFolder()];
    const club = () => chuhe(machine, dataDir, 'host', '--club', '--port', '0', '--web-port', '0');
    const first = club();
    await expect.poll(first.said, PATIENT).toContain('Console');
    const second = club();
    expect(await second.exited).toBe(1);
    expect(second.said()).toContain('Another copy of Chuhe is running the club');
    first.pressCtrlC();
    expect([await first.exited, locksIn(dataDir)]).toEqual([0, []]);
    await expect.poll(club().said, PATIENT).toContain('Console');
  });
});

const hasTools = ['makensis -VERSION', 'wine --version'].every((line) => !spawnSync(line, { shell: true }).status);
describe.runIf(process.platform === 'linux' && hasTools)('the Windows builds', SLOW, () => {
  // Debian's 64-bit Wine runs no 32-bit program.
  const FOR_WINE = '-XTarget amd64-unicode';

  function compile(path: string, script: string) {
    const header = `OutFile "${path}"\nSilentInstall silent\nRequestExecutionLevel user\n`;
    execFileSync('makensis', ['-V2', FOR_WINE, '-'], { input: header + script });
  }

  /** Stands for the app: notes how it was started, waits for a file, and notes whether its own files are still there. */
  const APP = String.raw`!include FileFunc.nsh
    Section
      ${'${GetParameters}'} $0
      ReadEnvStr $1 PORTABLE_EXECUTABLE_DIR
      WriteINIStr "$1\$0.ini" run path $EXEPATH
      wait:
        Sleep 50
        IfFileExists "$1\$0.stop" 0 wait
      IfFileExists "$EXEDIR\resources\app.asar" 0 +2
        SetErrorLevel 7
    SectionEnd`;

  async function buildPortable() {
    const [appDir, outDir, tools] = [temporaryFolder(), join(temporaryFolder(), 'my stick'), temporaryFolder()];
    for (const folder of [outDir, join(appDir, 'resources')]) mkdirSync(folder);
    compile(join(appDir, 'Chuhe.exe'), APP);
    writeFileSync(join(appDir, 'resources', 'app.asar'), '');
    writeFileSync(join(tools, 'makensis'), `#!/bin/sh\nexec makensis '${FOR_WINE}' "$@"`, { mode: 0o755 });
    vi.stubEnv('ELECTRON_BUILDER_NSIS_DIR', tools);
    onCleanup(() => vi.unstubAllEnvs());
    const packager = {
      appInfo: { productFilename: 'Chuhe', version: '1.2.3' },
      getIconPath: () => '/usr/share/nsis/Contrib/Graphics/Icons/modern-install.ico',
    };
    const targets = new Map([['nsis', { packager, archs: new Map([['x64', appDir]]) }]]);
    const { afterAllArtifactBuild: named } = await getConfig(ROOT, null, null);
    const hook = await resolveFunction('module', named!, 'afterAllArtifactBuild', ROOT);
    const [file] = await hook({ outDir, platformToTargets: new Map([['windows', targets]]) } as never);
    return { file, outDir };
  }

  test('the portable one runs from the same path each time, and a second copy spoils nothing', async ({ skip }) => {
    const machine = new WindowsMachine(skip);
    const { file, outDir } = await buildPortable();
    async function launch(name: string) {
      const { exited } = machine.start('wine', file, name);
      const note = join(outDir, `${name}.ini`);
      const pathOfApp = () => existsSync(note) && /path=(.+\.exe)/.exec(readFileSync(note, 'utf8'))?.[1];
      await expect.poll(pathOfApp, PATIENT).toBeTruthy();
      const quit = () => (writeFileSync(join(outDir, `${name}.stop`), ''), exited);
      return { path: String(pathOfApp()), quit };
    }
    const WITH_ITS_FILES = 7;

    const first = await launch('first');
    const second = await launch('second');
    expect([await second.quit(), await first.quit()]).toEqual([WITH_ITS_FILES, WITH_ITS_FILES]);
    expect(await machine.start('wine', 'cmd', '/c', 'dir', first.path).exited).not.toBe(0);
    const later = await launch('later');
    expect([later.path, await later.quit()]).toEqual([first.path, WITH_ITS_FILES]);
  });

  test('the installer offers Open with, takes no default, and gives up the one that 0.1.0 took', async ({ skip }) => {
    const machine = new WindowsMachine(skip);
    const folder = temporaryFolder();
    const { nsis } = await getConfig(ROOT, null, null);
    const note = (section: string) =>
      ['pgn', 'cbr', 'xqf'].map(
        (type) => String.raw`
          ReadRegStr $0 HKCU "Software\Classes\.${type}" ""
          EnumRegValue $1 HKCU "Software\Classes\.${type}\OpenWithProgids" 0
          ReadRegStr $2 HKCU "Software\Classes\$1\shell\open\command" ""
          WriteINIStr "$EXEDIR\seen.ini" ${section} ${type} "$0|$2"`,
      );
    compile(
      join(folder, 'setup.exe'),
      String.raw`!define APP_EXECUTABLE_FILENAME Chuhe.exe
        !include "${join(ROOT, nsis!.include as string)}"
        Section
          StrCpy $INSTDIR "C:\My apps"
          WriteRegStr HKCU "Software\Classes\.pgn" "" "Chess.Game"
          WriteRegStr HKCU "Software\Classes\.cbr" "" "CCBridge game"
          !insertmacro customInstall
          ${note('installed').join('')}
          !insertmacro customUnInstall
          ${note('removed').join('')}
        SectionEnd`,
    );
    expect(await machine.start('wine', join(folder, 'setup.exe')).exited).toBe(0);
    const open = '"C:\\My apps\\Chuhe.exe" "%1"';
    expect(readFileSync(join(folder, 'seen.ini'), 'utf8').trim().split('\r\n')).toEqual(
      [
        ['[installed]', `pgn=Chess.Game|${open}`, `cbr=|${open}`, `xqf=|${open}`],
        ['[removed]', 'pgn=Chess.Game|', 'cbr=|', 'xqf=|'],
      ].flat(),
    );
  });
});
