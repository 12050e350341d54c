// Fits a net to samples of self-play.
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from './compile';
import { seededRandom } from './random';
import { SAMPLE_BYTES } from './samples';

interface Trainer {
  readonly memory: { readonly buffer: ArrayBuffer };
  randomise(width: number, seed: number): void;
  countWeights(): number;
  placeOfFile(): number;
  readIn(): void;
  writeOut(): void;
  placeOfBatch(): number;
  runBatch(count: number, resultShare: number, isLearning: boolean): number;
  descend(rate: number): void;
}

export interface TrainOptions {
  readonly output: string;
  /** A net of the same width to go on from. */
  readonly from?: string | undefined;
  readonly width: number;
  readonly epochs: number;
  readonly rate: number;
  readonly resultShare: number;
  readonly seed: number;
}

const BATCH = 2048;
const SAMPLE_WORDS = SAMPLE_BYTES / 4;
const WARMING_STEPS = 200;
/** The last samples are held out, to show when the net has begun to learn its own by heart. */
const HELD_OUT_SHARE = 0.01;

/** It rises at first, while the optimiser learns the gradients' sizes, and then falls in a line to nothing. */
function rateAt(step: number, steps: number): number {
  return Math.min(1, step / WARMING_STEPS) * (1 - step / steps);
}

function readSamples(files: readonly string[]): Uint32Array {
  const whole = files
    .map((path) => readFileSync(path))
    .map((bytes) => bytes.subarray(0, bytes.length - (bytes.length % SAMPLE_BYTES)));
  const { buffer, byteOffset, length } = Buffer.concat(whole);
  return new Uint32Array(buffer, byteOffset, length / 4);
}

export async function train(
  files: readonly string[],
  options: TrainOptions,
  report: (line: string) => void,
): Promise<void> {
  const trainer = new WebAssembly.Instance(new WebAssembly.Module(await compile('trainer')))
    .exports as unknown as Trainer;
  trainer.randomise(options.width, options.seed);
  const file = new Uint8Array(trainer.memory.buffer, trainer.placeOfFile(), 2 * trainer.countWeights());
  if (options.from) {
    const earlier = readFileSync(options.from);
    if (earlier.length !== file.length) throw new Error(`${options.from} is not ${options.width} wide`);
    file.set(earlier);
    trainer.readIn();
  }

  const samples = readSamples(files);
  const batch = new Uint32Array(trainer.memory.buffer, trainer.placeOfBatch(), BATCH * SAMPLE_WORDS);
  const count = samples.length / SAMPLE_WORDS;
  const order = Uint32Array.from({ length: count }, (_, index) => index);
  const heldOut = Math.ceil((count * HELD_OUT_SHARE) / BATCH);
  const batches = Math.floor(count / BATCH) - heldOut;
  if (batches < 1) throw new Error(`${count} samples are too few`);
  const run = (number: number, isLearning: boolean): number => {
    for (let index = 0; index < BATCH; index++) {
      const start = order[number * BATCH + index]! * SAMPLE_WORDS;
      for (let word = 0; word < SAMPLE_WORDS; word++) batch[index * SAMPLE_WORDS + word] = samples[start + word]!;
    }
    return trainer.runBatch(BATCH, options.resultShare, isLearning) / BATCH;
  };

  const random = seededRandom(options.seed);
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    for (let last = batches * BATCH - 1; last > 0; last--) {
      const [other, moved] = [random.below(last + 1), order[last]!];
      order[last] = order[other]!;
      order[other] = moved;
    }
    let loss = 0;
    for (let number = 0; number < batches; number++) {
      loss += run(number, true) / batches;
      trainer.descend(options.rate * rateAt(epoch * batches + number, options.epochs * batches));
    }
    let heldLoss = 0;
    for (let number = 0; number < heldOut; number++) heldLoss += run(batches + number, false) / heldOut;
    report(`epoch ${epoch + 1} of ${count} samples: loss ${loss.toFixed(6)}, held out ${heldLoss.toFixed(6)}`);
  }
  trainer.writeOut();
  writeFileSync(options.output, file);
}
