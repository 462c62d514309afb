// What the page asks of label, and the JSON that comes back.

import type { Piece } from "../draw/cell";
import type { Question } from "../engine/ask";
import type { Label } from "./work";

export interface Found {
  file?: string;
  line?: number;
  number?: string;
  /** The index of the first solution of which this is a turned or mirrored copy. */
  repeats?: number;
  rows: string[];
  pieces: Piece[];
}

export const MOST_SOLUTIONS = 50_000;
export const PASTED = "the pasted text";

export function labelling(work: Label, asked: object) {
  const { text, files, pieces, lattice, scheme, holes, size } = work;
  const request = {
    files: [...(text.trim() ? [{ name: PASTED, text }] : []), ...files],
    pieces: pieces.trim() || undefined,
    holes: holes || undefined,
    size: size.trim() || undefined,
    lattice,
    scheme,
    ...asked,
  };
  const question: Question<Found, null> = { job: "label", request, most: MOST_SOLUTIONS };
  return request.files.length > 0 ? question : undefined;
}

export function numbering(grid: string[]): Question<Found, null> {
  return { job: "label", request: { files: [grid.join("\n")], number: true } };
}
