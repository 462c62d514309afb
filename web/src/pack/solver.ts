// The questions that the buttons ask about a position. One is open at a time.

import { useState } from "preact/hooks";
import type { Piece } from "../draw/cell";
import { useTask } from "../engine/hooks";
import { anySeed } from "../engine/seed";
import { without } from "./board";
import { making, question, type Solution, type Summary } from "./questions";
import { packWork } from "./work";

/** Solutions are listed so many at first, and four times as many each time that more are wanted. */
const FIRST_BATCH = 2500;
const CELLS_IN_A_BATCH = 250_000;

export const DOING = {
  hint: "Looking for a hint",
  solve: "Solving",
  count: "Counting",
  browse: "Listing",
  apart: "Taking apart",
  most: "Looking for a better fit",
  challenge: "Making a card",
};

export type Solver = ReturnType<typeof useSolver>;

export function useSolver(cells: number) {
  const work = packWork.value;
  const { puzzle, placed } = work;
  const task = useTask<Solution, Summary>(work);
  const [asked, setAsked] = useState<keyof typeof DOING>("hint");
  const [index, setIndex] = useState(0);
  const [newest, setNewest] = useState<Piece>();
  const [limit, setLimit] = useState(0);

  const start = (name: keyof typeof DOING, ...work: Parameters<typeof task.start>) => {
    setAsked(name);
    setIndex(0);
    task.start(...work);
  };

  /** Lays those pieces of a solution that are not yet on the board. */
  function keep({ pieces }: Solution, given: Piece[]) {
    packWork.change({ placed: [...placed, ...without(pieces, [...given, ...placed])] });
  }

  function list(name: "browse" | "apart", limit: number) {
    setLimit(limit);
    start(
      name,
      question(puzzle, placed, { list: "distinct", limit, apart: name === "apart" || undefined }),
    );
  }

  const items = task.reply?.items ?? [];
  const isListing = asked === "browse" || asked === "apart";
  return {
    task,
    asked,
    index,
    setIndex,
    newest,
    keep,
    isListing,
    /** A solution that is on show, and not laid. */
    shown: isListing ? items[index] : asked === "most" ? items.at(-1) : undefined,
    hint: () =>
      start("hint", question(puzzle, placed, { hint: true }), ({ summary }) => {
        if (!summary?.hint) return;
        setNewest(summary.hint);
        packWork.change({ placed: [...placed, summary.hint] });
      }),
    solve: (given: Piece[]) =>
      start(
        "solve",
        question(puzzle, placed),
        ({ items: [solution] }) => solution && keep(solution, given),
      ),
    count: () => start("count", question(puzzle, placed, { count: "both" })),
    most: () => start("most", question(puzzle, placed, { most: true, improvements: true })),
    list: (name: "browse" | "apart") =>
      list(name, Math.min(FIRST_BATCH, Math.ceil(CELLS_IN_A_BATCH / cells))),
    listMore() {
      if (isListing) list(asked, 4 * limit);
      setIndex(index);
    },
    challenge: (level: string) =>
      start("challenge", making(puzzle, level, anySeed()), ({ items: [card] }) => {
        if (card)
          packWork.change({ placed: card.pieces.map((piece) => ({ ...piece, fixed: true })) });
      }),
  };
}
