import { MAX_UNPACKED_BYTES, type ImportFault } from '../../owner/library';
import { describeFileFault, type AllStrings } from '../study/describe';
import type { OwnerStrings } from './en';

export function describeImportFault(strings: AllStrings & OwnerStrings, fault: ImportFault): string {
  switch (fault.code) {
    case 'unpacks-too-large':
      return strings.archives.tooLarge(MAX_UNPACKED_BYTES / 2 ** 20);
    case 'damaged-archive':
      return strings.archives.damaged;
    case 'locked-archive':
      return strings.archives.locked;
    default:
      return describeFileFault(strings, fault);
  }
}
