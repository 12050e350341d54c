export { seededRandom } from '../../main/tools/random';
