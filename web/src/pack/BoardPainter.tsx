// Painting a board's cells, and setting its size and its pegs.

import { useMemo, useState } from "preact/hooks";
import { type Axes, axes, type Cell, keyOf, keysOf } from "../draw/cell";
import { tiles } from "../draw/outline";
import { Painter } from "../draw/Painter";
import { Tray } from "../draw/Tray";
import { cellsIn, sideBySide, type Tiling } from "../draw/tiling";
import { Button, Choice, NumberField } from "../ui/controls";
import { counted } from "../ui/words";
import { Dots } from "./BoardView";
import { edit, spelledOut } from "./edits";
import type { Description } from "./questions";
import { MOST_CELLS, type Painted, packWork } from "./work";

const TOOLS = { cells: "Paint cells", pegs: "Block cells" };

export function BoardPainter({
  painted,
  description,
  ...props
}: {
  painted: Painted;
  tiling: Tiling;
  description?: Description;
}) {
  const { size, cells } = painted;
  const { block } = packWork.value.puzzle;
  const [tool, setTool] = useState<keyof typeof TOOLS>(block ? "pegs" : "cells");

  const canvas = useMemo(
    () => cellsIn(props.tiling, size),
    [`${size}`, JSON.stringify(props.tiling)],
  );
  const tiling = useMemo(() => sideBySide(props.tiling, canvas, 2), [canvas]);
  const unpainted = useMemo(() => tiles(tiling, canvas), [tiling, canvas]);
  const isPaint = keysOf(cells);
  const hasPegs = size[0] === 1 && size[1] <= 26 && description?.lattice === "square";

  function repaint(change: (old: Painted) => Painted, gesture?: unknown) {
    const puzzle = spelledOut(packWork.value.puzzle, description);
    edit({ ...puzzle, board: change(puzzle.board as Painted) }, gesture);
  }

  function paint(first: Cell) {
    const [stroke, adds] = [{}, !isPaint.has(keyOf(first))];
    return (cell: Cell) =>
      repaint(({ size, cells }) => {
        const others = cells.filter((other) => keyOf(other) !== keyOf(cell));
        return { size, cells: adds ? [...others, cell] : others };
      }, stroke);
  }

  const peg = (first: Cell) => (cell: Cell) => {
    if (cell !== first || !isPaint.has(keyOf(cell))) return;
    const [, row, column] = axes(cell);
    const [name, pegs] = [
      `${String.fromCharCode(65 + row)}${column + 1}`,
      block ? block.split(",") : [],
    ];
    const next = pegs.includes(name) ? pegs.filter((other) => other !== name) : [...pegs, name];
    edit({ ...packWork.value.puzzle, block: next.join() });
  };

  // What is added is painted, so that a rectangle stays one.
  function resize(axis: number, length: number) {
    const wasThere = keysOf(canvas);
    const next = size.with(axis, length) as Axes;
    const cells = cellsIn(props.tiling, next).filter(
      (cell) => isPaint.has(keyOf(cell)) || !wasThere.has(keyOf(cell)),
    );
    repaint(() => ({ size: next, cells }), `size ${axis}`);
  }

  const side = (label: string, axis: 0 | 1 | 2) => {
    const most = Math.floor((MOST_CELLS * size[axis]) / (size[0] * size[1] * size[2]));
    return (
      <NumberField
        label={label}
        value={size[axis]}
        min={1}
        max={most}
        onChange={(length) => resize(axis, length)}
      />
    );
  };
  const isPegging = hasPegs && tool === "pegs";
  const isStackable = props.tiling.outlines[0]?.length === 4;
  return (
    <>
      <div class="row sizes">
        {side("Rows", 1)}
        {side("Columns", 2)}
        {isStackable && side("Layers", 0)}
        <Button onClick={() => repaint(() => ({ size, cells: canvas }))}>Fill</Button>
        <Button onClick={() => repaint(() => ({ size, cells: [] }))}>Erase</Button>
        {hasPegs && <Choice label="Tool" options={TOOLS} value={tool} onChange={setTool} />}
      </div>
      <Painter
        tiling={tiling}
        cells={canvas}
        label="The board"
        contentOf={(cell) => (isPaint.has(keyOf(cell)) ? "in the board" : "outside")}
        onStroke={isPegging ? peg : paint}
      >
        <path class="unpainted aid" d={unpainted} />
        <Tray {...{ tiling, cells }} />
        {block && (
          <Dots class="peg" radius={0.33} tiling={tiling} cells={description?.blocked ?? []} />
        )}
      </Painter>
      <p class="faint">
        {counted(cells.length - (description?.open.length ?? 0), "cell")} to fill
        {areaOf(description)}.{" "}
        {isPegging
          ? "Tap a cell to block it with a peg, and again to free it."
          : "Tap or drag to add and remove cells."}
      </p>
    </>
  );
}

function areaOf(description?: Description): string {
  const kinds = description?.pieces ?? [];
  if (kinds.length === 0 || kinds.some(({ least, most }) => least !== most)) return "";
  const area = kinds.reduce(
    (sum, { least, orientations }) => sum + least * (orientations[0]?.cells.length ?? 0),
    0,
  );
  return `; the pieces cover ${area}`;
}
