import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import writeWorkbook from 'write-excel-file/node';
import { button, section } from './clicks';
import { expectAccessible } from './inspect';
import { openElectron, test } from './windows';

test('a teacher opens a workbook, corrects the guess, and only what was chosen is stored', async () => {
  const { page, dataDir } = await openElectron();
  await section(page, 'Club').click();
  await button(page, 'Open the club').click();
  await button(page, 'Organiser’s console').click();
  await page.getByRole('textbox', { name: 'Name of the tournament' }).fill('Cup');
  await button(page, 'Create the tournament').evaluate((create: HTMLElement) => [create.click(), create.click()]);

  const data = [
    ['North School, spring'],
    ['No.', 'Name', 'Email', 'Class', 'Strength'],
    [1, 'Jo Park', 'jo@example.com', '4B', 900],
    [2, '王伟', 'wang@example.com', '4B', 1400],
    [3, 'Lê Hoa', 'hoa@example.com', '4C', 1100],
    ['Total', 3],
  ];
  const buffer = await writeWorkbook([
    { sheet: 'Notes', data: [['Bring boards']] },
    { sheet: 'Year 4', data },
  ]).toBuffer();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, /^Open a file/).click()]);
  await chooser.setFiles({ name: 'class.xlsx', mimeType: 'application/octet-stream', buffer });
  await expect(page.getByRole('combobox', { name: 'Sheet' })).toHaveValue('Year 4');
  await page.getByRole('combobox', { name: 'Column 5' }).selectOption('Rating');
  await page.getByRole('checkbox', { name: 'Row 5' }).uncheck();
  const [out, jo, wang] = ['Left out', 'Jo Park · 4B · 900', '王伟 · 4B · 1400'];
  await expect(page.getByRole('rowheader')).toHaveText([out, out, jo, wang, out, out]);
  await expectAccessible(page, 'a class list');
  await button(page, 'Add 2 players').click();
  await expect(page.getByRole('heading', { name: '2 players' })).toBeVisible();

  await button(page, 'Rounds').click();
  await button(page, 'Pair round 1').click();
  await expect(page.getByRole('listitem', { name: 'Board 1' })).toContainText(/王伟.*Jo Park/);
  const [ledger, twin] = readdirSync(join(dataDir, 'events')).filter((name) => name.endsWith('.jsonl'));
  expect(twin).toBeUndefined();
  expect(readFileSync(join(dataDir, 'events', ledger), 'utf8')).not.toMatch(/example|Hoa/);
});
