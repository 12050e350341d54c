// The names of mates, which a table needs without the rest of what is said of them.
import type { MateName } from '../learn/mates/names';
import type { Language } from '../owner/settings';

type Names = readonly [en: string, zhHans: string, zhHant: string, vi: string];

const NAMES: Readonly<Record<MateName | 'mate', Names>> = {
  stalemate: ['Stalemate', '困毙', '困斃', 'Hết nước đi'],
  'moon-scoop': ['Moon from the sea', '海底捞月', '海底撈月', 'Mò trăng đáy biển'],
  'horse-cannon': ['Cannon behind horse', '马后炮', '馬後炮', 'Mã hậu Pháo'],
  'double-cannon': ['Double cannons', '重炮', '重炮', 'Pháo trùng'],
  'smothered-palace': ['Smothered palace', '闷宫', '悶宮', 'Muộn cung'],
  'heaven-earth': ['Heaven and earth cannons', '天地炮', '天地炮', 'Thiên địa Pháo'],
  'heart-thrust': ['Blade to the heart', '大刀剜心', '大刀剜心', 'Đại đao xuyên tâm'],
  'iron-bolt': ['Iron bolt', '铁门栓', '鐵門閂', 'Thiết môn thuyên'],
  'octagon-horse': ['Octagon horse', '八角马', '八角馬', 'Mã bát giác'],
  'flank-tiger': ['Tiger at the side', '侧面虎', '側面虎', 'Trắc diện hổ'],
  'trough-horse': ['Horse in the trough', '卧槽马', '臥槽馬', 'Mã ngọa tào'],
  'corner-horse': ['Corner horse', '挂角马', '掛角馬', 'Mã quải giác'],
  'angler-horse': ['Angler’s horse', '钓鱼马', '釣魚馬', 'Mã điếu ngư'],
  'double-chariot': ['Two chariots', '双车错', '雙車錯', 'Song Xe lệch'],
  'two-ghosts': ['Two ghosts at the door', '二鬼拍门', '二鬼拍門', 'Nhị quỷ gõ cửa'],
  smothered: ['Smothered mate', '闷杀', '悶殺', 'Muộn sát'],
  'facing-generals': ['Facing generals', '白脸将', '白臉將', 'Lộ mặt Tướng'],
  mate: ['Checkmate', '绝杀', '絕殺', 'Chiếu hết'],
};

const COLUMNS = { en: 0, 'zh-Hans': 1, 'zh-Hant': 2, vi: 3 } as const;

export function describeMate(name: MateName | 'mate', language: Language): string {
  return NAMES[name][COLUMNS[language]];
}
