export const APP_TITLE = 'Chuhe';

export function titleWith(notice: string | undefined): string {
  return notice === undefined ? APP_TITLE : `● ${notice} – ${APP_TITLE}`;
}

export function noticeInTitle(title: string): string | undefined {
  return /^● (.*) – /.exec(title)?.[1];
}
