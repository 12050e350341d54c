import type { OwnerStrings } from './en';

export const zhHans: OwnerStrings = {
  problem: {
    damaged: (path) => `有文件已损坏，无法使用，已保留为 ${path}`,
    newer: (path) => `此文件由更新版本的楚河写入，因此保持原样，改动不会保存：${path}`,
    unreadable: (path) => `无法读取此文件，已保持原样：${path}`,
    unwritable: (path) => `可以继续下棋，但无法保存到 ${path}`,
    'disk-full': (path) => `磁盘已满。可以继续下棋，但无法保存到 ${path}`,
    torn: (path) => `对局日志的最后一行没有写完，已略去，其余内容完好：${path}`,
  },
  loss: {
    salvaged: '一个文件有部分损坏，其余内容仍在使用。',
    none: '没有丢失任何内容。',
    lines: (count) => `有 ${count} 行无法复原，可能缺少最后一着、某个结果或对某位棋手的改动。`,
    moves: (count, kept) => `这局棋保留了双方的前 ${kept} 着，其后的 ${count} 着已丢失。`,
    table: '着法都在，但棋手、对局条件和棋钟已丢失。可以在本机继续下。',
    format: '比赛的对局条件已丢失，请核对对局条件和轮数。',
    names: (count) => `有 ${count} 位棋手的名字已丢失，现显示为“?”。`,
    round: (round) => `第 ${round} 轮及其结果已丢失。`,
    result: (round, board) => `第 ${round} 轮第 ${board} 台的结果已丢失，请重新录入。`,
    keptAs: (path) => `原样的文件在 ${path}`,
  },
  unsaved: {
    game: (names) => `对局 ${names}`,
    games: (count) => `${count} 局棋`,
    tournament: (name) => `比赛“${name}”`,
    notes: '对棋谱的修改',
    settings: '设置',
    separator: '、',
    waiting: (what) => `尚未保存：${what}。楚河每秒都会重试。`,
    title: '不保存就关闭吗？',
    advice: '腾出磁盘空间后就会保存；现在关闭则会丢失。',
    close: '关闭并放弃',
  },
  savedGame: {
    giveUp: '放弃这局棋',
    resignBody: '对手没有同意中止，放弃就是认输。想另作商量，请先继续对局。',
    joinedBody: '结果由主机判定，你可能已因离开而判负。这局棋先存为未完，下次加入该主机时再更新。',
    sought: (players) => `对手正等着继续你保存的对局：${players}。`,
  },
};
