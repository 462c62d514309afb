// Making a puzzle: its board, its pieces and its rules.

import type { ComponentChildren } from "preact";
import { SQUARES } from "../draw/tiling";
import { useLatest } from "../engine/hooks";
import { Button, Check, Group, TextField } from "../ui/controls";
import { Message, Status } from "../ui/messages";
import { BoardPainter } from "./BoardPainter";
import { edit, paintedOf, spelledOut } from "./edits";
import { type Lattice, LatticeField } from "./LatticeField";
import type { Description } from "./questions";
import { SupplyEditor } from "./SupplyEditor";
import { STARTERS } from "./starters";
import { isPainted, packWork } from "./work";

interface Props {
  /** Absent while it is being asked for, and if the puzzle is not valid. */
  description?: Description;
  messages: ComponentChildren;
}

export function Editor({ description, messages }: Props) {
  const { title, puzzle } = packWork.value;
  const latest = useLatest(description);
  const painted = paintedOf(puzzle, latest);
  const tiling = latest?.tiling ?? SQUARES;

  const rule = (name: "gaps" | "no_flip" | "no_rotate", label: string) => {
    const [isOn, isInverted] = [puzzle[name] ?? latest?.[name] ?? false, name !== "gaps"];
    // A request can add to a file's options, but not take from them.
    const base = () => (isOn && !puzzle[name] ? spelledOut(puzzle, latest) : puzzle);
    return (
      <Check
        label={label}
        value={isOn !== isInverted}
        onChange={() => edit({ ...base(), [name]: !isOn })}
      />
    );
  };

  /** A drawing does not say its lattice, so it is read anew. Any other board gives way. */
  function chooseLattice(lattice: Lattice) {
    const isFile = typeof puzzle.board === "object" && !isPainted(puzzle.board);
    if (isFile && !latest?.title) edit({ ...puzzle, lattice });
    else packWork.change({ title: "My puzzle", puzzle: STARTERS[lattice].puzzle, placed: [] });
  }

  return (
    <div class="desk editor">
      <div class="stage">
        {painted && <BoardPainter {...{ painted, tiling }} description={latest} />}
        <Status>
          {messages}
          {isMarked(latest) && (
            <Message>
              This puzzle has captions, colours or optional cells. Painting drops them, and changing
              the pieces drops their colours. Undo brings all back.
            </Message>
          )}
        </Status>
      </div>
      <SupplyEditor tiling={tiling} description={latest} solid={(painted?.size[0] ?? 1) > 1} />
      <div class="panel">
        <Group title="Puzzle">
          <TextField
            label="Title"
            value={title}
            onChange={(title) => packWork.change({ title }, "title")}
          />
          <LatticeField
            value={puzzle.lattice ?? latest?.lattice ?? "square"}
            onChange={chooseLattice}
          />
          <div>
            {rule("no_rotate", "Pieces may turn")}
            {rule("no_flip", "Pieces may flip")}
            {rule("gaps", "Cells may stay empty")}
          </div>
        </Group>
        <Button look="primary" icon="play" onClick={() => packWork.change({ editing: false })}>
          Play it
        </Button>
      </div>
    </div>
  );
}

function isMarked(description?: Description) {
  return [description?.captions, description?.optional, description?.colours].some(
    (marks) => marks?.length,
  );
}
