import type { BrowserStrings } from './en';

export const vi: BrowserStrings = {
  hostTable: 'Bàn của chủ bàn',
  go: 'Vào',
  host: 'Chủ bàn',
  backToHost: 'Quay lại với chủ bàn',
  hostStates: {
    connected: 'Đã kết nối',
    connecting: 'Đang kết nối…',
    silent: 'Chủ bàn không trả lời',
    away: 'Vào chơi hoặc xem',
    'seat-kept': 'Chỗ của bạn vẫn được giữ',
  },
  onThisScreen: 'Trên màn hình này',
  twoPlayers: 'Hai người chơi',
  needsNoNetwork: 'Chơi và nghiên cứu trên máy này, không cần mạng',
  keptHere: 'Các ván này chỉ nằm trong trình duyệt này. Hãy lưu thành PGN cho chắc.',
  noGames: 'Các ván bạn chơi trên máy này sẽ hiện ở đây. Bạn cũng có thể mở tệp hoặc dán một ván.',
  paste: 'Dán ván cờ',
  pasteLabel: 'PGN, biên bản dạng chữ hoặc FEN',
  add: 'Thêm',
  save: (name) => `Lưu ${name} thành PGN`,
  saveAll: 'Lưu tất cả thành PGN',
  showMore: 'Xem thêm',
  notStored: 'Chưa lưu được',
  tooLarge: (mebibytes, games) =>
    `Trình duyệt mở được tối đa ${mebibytes} MiB và ${games} ván mỗi lần. Ứng dụng máy tính mở được nhiều hơn.`,
  unreadable: (count) => `Bị hỏng hoặc do Chuhe mới hơn lưu, vẫn để nguyên: ${count}`,
  progress: {
    damaged: 'Một phần tiến độ học bị hỏng. Phần còn lại vẫn được dùng, và trình duyệt đã giữ lại bản bị hỏng.',
    newer:
      'Tiến độ học do một bản Chuhe mới hơn ghi, nên được giữ nguyên và những gì bạn làm bây giờ sẽ không được lưu.',
    refused: 'Trình duyệt không lưu được tiến độ học. Nó sẽ mất khi đóng trang này.',
  },
  refusals: {
    full: 'Bộ nhớ của trình duyệt này đã đầy.',
    blocked: 'Trình duyệt này không cho Chuhe lưu dữ liệu, như thường gặp ở cửa sổ ẩn danh.',
  },
  atRisk: 'Bạn vẫn chơi tiếp được, nhưng các ván và ghi chú mới nhất sẽ mất khi đóng trang nếu không lưu thành tệp.',
  taken: 'Ván này đã được chơi tiếp ở một thẻ khác.',
};
