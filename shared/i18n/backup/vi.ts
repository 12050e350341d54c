import type { BackupStrings } from './en';

export const vi: BackupStrings = {
  title: 'Sao lưu',
  hint: 'Một tệp chứa các ván cờ, thành viên, bài giảng, giải đấu và cài đặt. Trong đó có tên và mã của trẻ em, hãy cất giữ cẩn thận.',
  save: 'Sao lưu ra tệp',
  restore: 'Khôi phục từ tệp',
  working: 'Đang xử lý…',
  failed:
    'Không sao lưu được vì không đọc được một tệp trong thư mục dữ liệu. Nếu thư mục có liên kết tới ổ khác, hãy cắm ổ đó vào.',
  question: (date, files) =>
    `Bản sao lưu ngày ${date}, gồm ${files} tệp. Nó sẽ thay toàn bộ dữ liệu hiện có; dữ liệu cũ được giữ trong “before-restore” ở thư mục dữ liệu.`,
  action: 'Khôi phục',
  ready: 'Để khôi phục xong, hãy đóng Chuhe rồi mở lại.',
  quit: 'Đóng Chuhe',
  faults: {
    foreign: 'Đây không phải bản sao lưu của Chuhe. Chưa có gì thay đổi.',
    damaged: 'Bản sao lưu này bị hỏng hoặc không đầy đủ. Chưa có gì thay đổi.',
    outside: 'Bản sao lưu này có đường dẫn nằm ngoài thư mục của nó. Chưa có gì thay đổi.',
    newer: 'Bản sao lưu này do Chuhe mới hơn tạo ra. Chưa có gì thay đổi.',
    'in-use': 'Chuhe đang mở câu lạc bộ hoặc ván cờ trong thư mục này. Hãy đóng trước. Chưa có gì thay đổi.',
    'disk-full': 'Đĩa không đủ chỗ cho bản sao lưu này. Chưa có gì thay đổi.',
    unwritable: 'Không ghi được bản sao lưu vào thư mục dữ liệu. Chưa có gì thay đổi.',
  },
};
