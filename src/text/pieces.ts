/** BERT's numbers for its special word pieces. Text that looks like one of them never becomes one. */
export const PAD = 0;
export const HL = 1;
export const UNK = 100;
export const CLS = 101;
export const SEP = 102;
export const MASK = 103;
export const FULL_STOP = 1012;
export const QUESTION_MARK = 1029;
