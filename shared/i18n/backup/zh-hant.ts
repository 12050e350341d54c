import type { BackupStrings } from './en';

export const zhHant: BackupStrings = {
  title: '備份',
  hint: '一個檔案裝下你的棋譜、成員、課程、比賽和設定。裡面有孩子們的姓名和個人碼，請妥善保管。',
  save: '備份到檔案',
  restore: '從檔案還原',
  working: '正在處理…',
  failed: '資料檔案夾裡有檔案讀不出來，無法備份。如果它連結到另一顆磁碟，請先接上。',
  question: (date, files) =>
    `這份備份的日期是 ${date}，共 ${files} 個檔案。它會替換現有的全部內容，原有內容保留在資料檔案夾的「before-restore」裡。`,
  action: '還原',
  ready: '關閉楚河再重新打開，即可完成還原。',
  quit: '關閉楚河',
  faults: {
    foreign: '這不是楚河的備份。沒有做任何更改。',
    damaged: '這份備份已損壞或不完整。沒有做任何更改。',
    outside: '這份備份含有檔案夾以外的路徑。沒有做任何更改。',
    newer: '這份備份來自更新版本的楚河。沒有做任何更改。',
    'in-use': '楚河正在這個資料檔案夾裡運行俱樂部或對局，請先關閉。沒有做任何更改。',
    'disk-full': '磁碟空間不夠，放不下這份備份。沒有做任何更改。',
    unwritable: '無法把備份寫入資料檔案夾。沒有做任何更改。',
  },
};
