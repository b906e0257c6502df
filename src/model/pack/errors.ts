export type PackProblem = 'unreachable' | 'missing' | 'incomplete' | 'damaged' | 'foreign' | 'newer';

/** A model could not be fetched or read. The message is written for a teacher, and nothing bad has been kept. */
export class PackError extends Error {
  override readonly name = 'PackError';

  constructor(
    readonly problem: PackProblem,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function missing(file: string, evidence: string): PackError {
  return new PackError('missing', `The model's file ${file} is missing: ${evidence}. Copy the whole folder again.`);
}

export function incomplete(file: string, cause?: unknown): PackError {
  return new PackError('incomplete', `The model's file ${file} was cut short. Try again.`, { cause });
}

export function damaged(file: string, evidence: string): PackError {
  return new PackError('damaged', `The model's file ${file} is damaged: ${evidence}.`);
}
