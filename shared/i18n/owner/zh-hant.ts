import type { OwnerStrings } from './en';

export const zhHant: OwnerStrings = {
  problem: {
    damaged: (path) => `有檔案已損毀，無法使用，已保留為 ${path}`,
    newer: (path) => `此檔案由較新版本的楚河寫入，因此保持原樣，變更不會儲存：${path}`,
    unreadable: (path) => `無法讀取此檔案，已保持原樣：${path}`,
    unwritable: (path) => `可以繼續下棋，但無法儲存到 ${path}`,
    'disk-full': (path) => `磁碟已滿。可以繼續下棋，但無法儲存到 ${path}`,
    torn: (path) => `對局日誌的最後一行沒有寫完，已略去，其餘內容完好：${path}`,
  },
  loss: {
    salvaged: '一個檔案有部分損壞，其餘內容仍在使用。',
    none: '沒有遺失任何內容。',
    lines: (count) => `有 ${count} 行無法復原，可能缺少最後一著、某個結果或對某位棋手的更動。`,
    moves: (count, kept) => `這局棋保留了雙方的前 ${kept} 著，其後的 ${count} 著已遺失。`,
    table: '著法都在，但棋手、對局條件和棋鐘已遺失。可以在本機繼續下。',
    format: '比賽的對局條件已遺失，請核對對局條件和輪數。',
    names: (count) => `有 ${count} 位棋手的名字已遺失，現顯示為「?」。`,
    round: (round) => `第 ${round} 輪及其結果已遺失。`,
    result: (round, board) => `第 ${round} 輪第 ${board} 台的結果已遺失，請重新輸入。`,
    keptAs: (path) => `原樣的檔案在 ${path}`,
  },
  unsaved: {
    game: (names) => `對局 ${names}`,
    games: (count) => `${count} 局棋`,
    tournament: (name) => `比賽「${name}」`,
    notes: '對棋譜的修改',
    settings: '設定',
    separator: '、',
    waiting: (what) => `尚未儲存：${what}。楚河每秒都會重試。`,
    title: '不儲存就關閉嗎？',
    advice: '騰出磁碟空間後就會儲存；現在關閉則會遺失。',
    close: '關閉並放棄',
  },
  savedGame: {
    giveUp: '放棄這局棋',
    resignBody: '對手沒有同意中止，放棄就是認輸。想另作商量，請先繼續對局。',
    joinedBody: '結果由主機判定，你可能已因離開而判負。這局棋先存為未完，下次加入該主機時再更新。',
    sought: (players) => `對手正等著繼續你儲存的對局：${players}。`,
  },
};
