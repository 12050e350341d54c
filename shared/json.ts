/** Gives nothing for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface JsonLine {
  readonly text: string;
  /** Missing if the line is damaged. */
  readonly value: unknown;
}
