// Compiles AssemblyScript to WebAssembly. It takes seconds, so each result is kept until its source changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..');
const CORE = join(ROOT, 'shared', 'engine', 'core');
const TRAINER = join(import.meta.dirname, 'trainer');
const CACHE = join(ROOT, 'node_modules', '.cache', 'chuhe');

export const NET_FILE = join(ROOT, 'shared', 'engine', 'net.bin');

const PROGRAMS = {
  simd: { folders: [CORE], flags: ['--enable', 'simd'] },
  // Safari has had SIMD only since 16.4.
  plain: { folders: [CORE], flags: [] },
  trainer: { folders: [TRAINER, CORE], flags: ['--enable', 'simd'] },
} as const;
export type Program = keyof typeof PROGRAMS;

const FLAGS = ['-O3', '--runtime', 'stub', '--uncheckedBehavior', 'always', '--noAssert', '--use', 'abort='];

async function compileAnew(program: Program): Promise<Uint8Array> {
  const [{ default: asc }, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  const { folders, flags } = PROGRAMS[program];
  let binary = new Uint8Array();
  const entry = relative(ROOT, join(folders[0], 'index.ts'));
  const messages: string[] = [];
  const { error } = await asc.main([entry, '--baseDir', ROOT, '--outFile', 'out.wasm', ...FLAGS, ...flags], {
    stderr: { write: (text) => messages.push(String(text)) },
    writeFile: (_name, contents) => void (binary = new Uint8Array(contents as Uint8Array)),
  });
  if (error) throw new Error(messages.join(''));

  const module = binaryen.readBinary(binary);
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt, SIMD128 } = binaryen.Features;
  module.setFeatures(
    BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | (program === 'plain' ? 0 : SIMD128),
  );
  // The source is many small functions, and the browsers that we support inline none.
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(120);
  module.optimize();
  if (program !== 'trainer') {
    module.runPasses(['asyncify']);
    module.optimize();
  }
  if (!module.validate()) throw new Error(`The ${program} build is not valid WebAssembly`);
  return module.emitBinary();
}

export async function compile(program: Program): Promise<Uint8Array<ArrayBuffer>> {
  const sources = PROGRAMS[program].folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const digest = createHash('sha256');
  for (const path of [...sources, import.meta.filename, join(ROOT, 'package-lock.json')])
    digest.update(readFileSync(path));
  const kept = join(CACHE, `${program}-${digest.digest('hex').slice(0, 16)}.wasm`);
  if (!existsSync(kept)) {
    mkdirSync(CACHE, { recursive: true });
    // Several tests may want it at once.
    writeFileSync(`${kept}.${process.pid}`, await compileAnew(program));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return new Uint8Array(readFileSync(kept));
}
