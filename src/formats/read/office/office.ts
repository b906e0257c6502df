import { type PageRange, ReadError, type ReadResult } from '../document.ts';
import { Archive } from './archive.ts';
import { readSlides, slidePaths } from './slides.ts';
import { readWord } from './word.ts';

const DOCUMENT = /^word\/document\d*\.xml$/;
const PRESENTATION = /^ppt\/presentation\.xml$/;

export function readOffice(bytes: Uint8Array, slides: PageRange | undefined): ReadResult {
  return withArchive(bytes, (archive) => {
    const [document, presentation] = [archive.find(DOCUMENT), archive.find(PRESENTATION)];
    if (document) return readWord(archive, document);
    if (presentation) return readSlides(archive, presentation, slides);
    throw new ReadError(
      'This is not a Word document or a PowerPoint presentation. Save it as .docx, .pptx, .pdf or .txt, and open that.',
    );
  });
}

export function countSlides(bytes: Uint8Array): number | undefined {
  return withArchive(bytes, (archive) => {
    const presentation = archive.find(PRESENTATION);
    return presentation === undefined ? undefined : slidePaths(archive, presentation).length;
  });
}

function withArchive<T>(bytes: Uint8Array, use: (archive: Archive) => T): T {
  try {
    return use(new Archive(bytes));
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    throw new ReadError('This file is damaged. Open it in Word or PowerPoint, save it again, and try the new copy.', {
      cause,
    });
  }
}
