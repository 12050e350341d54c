import type { BackupStrings } from './en';

export const zhHans: BackupStrings = {
  title: '备份',
  hint: '一个文件装下你的棋谱、成员、课程、比赛和设置。里面有孩子们的姓名和个人码，请妥善保管。',
  save: '备份到文件',
  restore: '从文件恢复',
  working: '正在处理…',
  failed: '数据文件夹里有文件读不出来，无法备份。如果它链接到另一块磁盘，请先接上。',
  question: (date, files) =>
    `这份备份的日期是 ${date}，共 ${files} 个文件。它会替换现有的全部内容，原有内容保留在数据文件夹的“before-restore”里。`,
  action: '恢复',
  ready: '关闭楚河再重新打开，即可完成恢复。',
  quit: '关闭楚河',
  faults: {
    foreign: '这不是楚河的备份。没有做任何更改。',
    damaged: '这份备份已损坏或不完整。没有做任何更改。',
    outside: '这份备份含有文件夹以外的路径。没有做任何更改。',
    newer: '这份备份来自更新版本的楚河。没有做任何更改。',
    'in-use': '楚河正在这个数据文件夹里运行俱乐部或对局，请先关闭。没有做任何更改。',
    'disk-full': '磁盘空间不够，放不下这份备份。没有做任何更改。',
    unwritable: '无法把备份写入数据文件夹。没有做任何更改。',
  },
};
