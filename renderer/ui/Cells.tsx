import type { ReactNode } from 'react';

interface CellsProps {
  readonly headings: readonly ReactNode[];
  readonly rows: readonly (readonly ReactNode[])[];
}

/** The head and the body of a plain table. */
export function Cells({ headings, rows }: CellsProps): ReactNode {
  return (
    <>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
}
