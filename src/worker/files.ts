// Reads and writes files off the main thread. Each format's library is loaded when it is first needed.
import type { PageRange } from '../formats/read/document.ts';
import { countPages, readDocument } from '../formats/read/read.ts';
import { type Format, type WriteOptions, writeWorksheet } from '../formats/write/write.ts';
import type { Worksheet } from '../worksheet/worksheet.ts';
import { type Call, serve } from './bridge.ts';

export interface Reading {
  readonly file: File;
  readonly pages?: PageRange | undefined;
  readonly password?: string | undefined;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

interface Writing {
  readonly worksheet: Worksheet;
  readonly format: Format;
  readonly options: WriteOptions;
}

async function loadCharacterMap(filename: string): Promise<Uint8Array> {
  return (await import('./files-character-maps.ts')).characterMap(filename);
}

const api = {
  countPages: ({ file, password }: Reading) => countPages(file.name, file, { password }),

  read: ({ file, pages, password }: Reading, { signal, emit }: Call<Progress>) =>
    readDocument(file.name, file, {
      pages,
      password,
      signal,
      loadCharacterMap,
      onProgress: (done, total) => emit({ done, total }),
    }),

  write: ({ worksheet, format, options }: Writing) => writeWorksheet(worksheet, format, options),
};

export type FilesApi = typeof api;

serve(api);
