import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

export async function readJsonLines<Row>(path: string): Promise<Row[]> {
  const lines = (await readText(path)).split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

export const jsonLines = (rows: readonly object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
