// Solutions as a contact sheet, a page at a time.

import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { Body } from "../draw/Body";
import { type Palette, usePalette } from "../draw/colours";
import { Picture } from "../draw/Picture";
import { boxOfTray, Tray } from "../draw/Tray";
import { sideBySide, type Tiling } from "../draw/tiling";
import { Button } from "../ui/controls";
import { grouped } from "../ui/words";
import { type Found, PASTED } from "./questions";

const ON_A_PAGE = 24;
const MOST_CELLS_DRAWN = 2000;

export function Sheet({ solutions, tiling }: { solutions: Found[]; tiling: Tiling }) {
  const [wanted, setPage] = useState(0);
  const last = Math.max(0, Math.ceil(solutions.length / ON_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const shown = solutions.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE);
  const palette = usePalette(shown.flatMap(({ pieces }) => pieces.map(({ name }) => name)));
  return (
    <>
      {last > 0 && (
        <div class="row centred">
          <Button look="bare" icon="left" disabled={page === 0} onClick={() => setPage(page - 1)}>
            Previous page
          </Button>
          <span>{`Page ${grouped(page + 1)} of ${grouped(last + 1)}`}</span>
          <Button
            look="bare"
            icon="right"
            disabled={page === last}
            onClick={() => setPage(page + 1)}
          >
            Next page
          </Button>
        </div>
      )}
      <ol class="sheet">
        {shown.map((found, index) => {
          const first = found.repeats === undefined ? undefined : solutions[found.repeats];
          return (
            <li key={index}>
              <Solution {...{ found, palette, tiling }} />
              <p>
                {found.number && <strong>{`No. ${found.number} `}</strong>}
                <span class="faint">{placeOf(found)}</span>
              </p>
              {first && <p class="repeat">{`Repeats ${placeOf(first)}`}</p>}
            </li>
          );
        })}
      </ol>
    </>
  );
}

function placeOf({ file, line }: Found): string {
  return line === undefined ? "" : file === PASTED ? `line ${line}` : `${file}, line ${line}`;
}

interface SolutionProps {
  found: Found;
  palette: Palette;
  tiling: Tiling;
}

const Solution = memo(({ found: { pieces, rows }, palette, tiling: flat }: SolutionProps) => {
  const cells = pieces.flatMap((piece) => piece.cells);
  if (cells.length > MOST_CELLS_DRAWN)
    return <p>{`${grouped(cells.length)} cells: too many to draw here.`}</p>;
  const tiling = sideBySide(flat, cells, 1.5);
  return (
    <Picture box={boxOfTray(tiling, cells)} scale={32} label={rows.join(", ")}>
      <Tray {...{ tiling, cells }} />
      {pieces.map((piece, index) => (
        <Body key={index} {...{ tiling, piece }} colour={palette(piece.name)} />
      ))}
    </Picture>
  );
});
