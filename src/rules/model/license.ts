export interface License {
  readonly name: string;
  readonly covers: string;
  readonly notice: string;
  /** Where the package keeps the same text. */
  readonly file: string;
  readonly fullText: string;
}
