import { useMemo, useState } from "preact/hooks";
import { Body } from "../draw/Body";
import { type Axes, type Cell, keyOf, keysOf } from "../draw/cell";
import { usePalette } from "../draw/colours";
import { Painter } from "../draw/Painter";
import { Tray } from "../draw/Tray";
import { cellsIn, sideBySide, type Tiling } from "../draw/tiling";
import { Button, NumberField } from "../ui/controls";
import type { Shape } from "./work";

interface Props {
  tiling: Tiling;
  solid: boolean;
  /** The names that other pieces have. */
  taken: string[];
  onDone(shape?: Shape): void;
}

/** Letters that no pentomino has, and then numbers. */
function freeName(taken: string[]): string {
  const names = [..."ABCDEGHJKM", ...taken.map((_, index) => `D${index + 1}`)];
  return names.find((name) => !taken.includes(name)) ?? "A";
}

export function PieceDrawer({ solid, taken, onDone, ...props }: Props) {
  const [drawn, setDrawn] = useState<Cell[]>([]);
  const [side, setSide] = useState(solid ? 3 : 6);
  const name = freeName(taken);
  const palette = usePalette([...taken, name]);
  const canvas = useMemo(() => {
    const size: Axes = [solid ? side : 1, side, Math.round(side / props.tiling.step[0])];
    return cellsIn(props.tiling, size);
  }, [side, solid, JSON.stringify(props.tiling)]);
  const tiling = useMemo(() => sideBySide(props.tiling, canvas, 1), [canvas]);
  const isDrawn = keysOf(drawn);
  const cells = canvas.filter((cell) => isDrawn.has(keyOf(cell)));

  function onStroke(first: Cell) {
    const adds = !isDrawn.has(keyOf(first));
    return (cell: Cell) =>
      setDrawn((cells) => [
        ...cells.filter((other) => keyOf(other) !== keyOf(cell)),
        ...(adds ? [cell] : []),
      ]);
  }

  return (
    <>
      <p class="faint">Tap the cells of the new piece.</p>
      <Painter
        {...{ tiling, onStroke }}
        cells={canvas}
        scale={44}
        label="The new piece"
        contentOf={(cell) => (isDrawn.has(keyOf(cell)) ? "in the piece" : "empty")}
      >
        <Tray tiling={tiling} cells={canvas} />
        <Body tiling={tiling} piece={{ name, cells }} colour={palette(name)} />
      </Painter>
      <div class="row sizes">
        <NumberField
          label="Grid size"
          value={side}
          min={2}
          max={solid ? 8 : 20}
          onChange={setSide}
        />
        <Button onClick={() => onDone()}>Cancel</Button>
        <Button
          look="primary"
          disabled={cells.length === 0}
          onClick={() => onDone({ name, cells, least: 1, most: 1 })}
        >
          Add
        </Button>
      </div>
    </>
  );
}
