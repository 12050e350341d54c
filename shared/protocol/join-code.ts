// The digits that a host may ask of its guests, and how a link carries them.

export const CODE_LENGTH = 6;

/** Input methods widen digits, and people space them out. */
export function tidyCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '');
}

/** The code goes in the fragment, which a browser sends to nobody. */
export function linkWithCode(link: string, code: string | undefined): string {
  return code === undefined ? link : `${link}#code=${code}`;
}

export function codeInLink(link: string): string | undefined {
  return /#code=([\w%]+)/.exec(link)?.[1];
}
