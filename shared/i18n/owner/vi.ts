import type { OwnerStrings } from './en';

export const vi: OwnerStrings = {
  problem: {
    damaged: (path) => `Một tệp bị hỏng nên không dùng được. Tệp được giữ lại tại ${path}`,
    newer: (path) => `Tệp này do bản Chuhe mới hơn ghi nên được giữ nguyên, các thay đổi sẽ không được lưu: ${path}`,
    unreadable: (path) => `Không đọc được tệp này nên nó được giữ nguyên: ${path}`,
    unwritable: (path) => `Vẫn chơi tiếp được, nhưng không lưu được vào ${path}`,
    'disk-full': (path) => `Ổ đĩa đã đầy. Vẫn chơi tiếp được, nhưng không lưu được vào ${path}`,
    torn: (path) => `Dòng cuối ghi dở trong nhật ký ván cờ đã bị bỏ. Phần còn lại vẫn nguyên vẹn: ${path}`,
  },
  loss: {
    salvaged: 'Một phần của tệp bị hỏng, phần còn lại vẫn được dùng.',
    none: 'Không mất gì cả.',
    lines: (count) =>
      `Có ${count} dòng không khôi phục được. Có thể thiếu nước cuối, một kết quả hoặc một thay đổi về kỳ thủ.`,
    moves: (count, kept) => `Ván cờ còn ${kept} nước đầu của cả hai bên, và mất ${count} nước sau đó.`,
    table: 'Các nước đi vẫn còn, nhưng mất tên kỳ thủ, điều kiện và đồng hồ. Có thể chơi tiếp trên máy này.',
    format: 'Điều kiện của giải đã mất. Hãy kiểm tra lại điều kiện và số vòng.',
    names: (count) => `Có ${count} kỳ thủ bị mất tên, nay hiện là “?”.`,
    round: (round) => `Vòng ${round} và các kết quả của vòng đã mất.`,
    result: (round, board) => `Kết quả vòng ${round}, bàn ${board} đã mất. Hãy nhập lại.`,
    keptAs: (path) => `Tệp nguyên trạng nằm ở ${path}`,
  },
  unsaved: {
    game: (names) => `ván ${names}`,
    games: (count) => `${count} ván`,
    tournament: (name) => `giải ${name}`,
    notes: 'các chỉnh sửa ván cờ',
    settings: 'cài đặt',
    separator: ', ',
    waiting: (what) => `Chưa lưu được: ${what}. Chuhe thử lại mỗi giây.`,
    title: 'Đóng mà không lưu?',
    advice: 'Hãy dọn chỗ trên ổ đĩa để được lưu. Đóng bây giờ thì sẽ mất.',
    close: 'Đóng và chịu mất',
  },
  savedGame: {
    giveUp: 'Bỏ ván này',
    resignBody: 'Đối thủ chưa đồng ý dừng, nên bỏ ván là xin thua. Muốn thỏa thuận khác, hãy tiếp tục ván trước.',
    joinedBody:
      'Kết quả do máy chủ quyết định, và bạn có thể đã thua vì vắng mặt. Ván được lưu là chưa xong cho tới lần sau bạn vào máy chủ đó.',
    sought: (players) => `Đối thủ đang chờ chơi tiếp ván đã lưu của bạn, ${players}.`,
  },
};
