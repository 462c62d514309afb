// Playing a puzzle, with the solver at hand.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usePalette } from "../draw/colours";
import { Picture } from "../draw/Picture";
import { boxOfTray } from "../draw/Tray";
import { Button, Choice, Field, Group } from "../ui/controls";
import { useShortcuts } from "../ui/keys";
import { Status } from "../ui/messages";
import { Answer } from "./Answer";
import { BoardView } from "./BoardView";
import { boardOf } from "./board";
import { edit } from "./edits";
import { useHand } from "./hand";
import type { Description } from "./questions";
import { Rack } from "./Rack";
import { ReasonOnBoard } from "./Reason";
import { SolidView } from "./SolidView";
import { useSolver } from "./solver";
import { Table } from "./Table";
import { packWork } from "./work";

/** On a screen of fewer pixels, a solid's layers wrap sooner, to keep their cells large. */
const NARROW = 640;
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard" };

export function Play({
  description,
  messages,
}: {
  description: Description;
  messages: ComponentChildren;
}) {
  const { puzzle, placed } = packWork.value;
  const board = useMemo(() => boardOf(description, innerWidth < NARROW ? 1.3 : 3), [description]);
  const palette = usePalette(board.pieces.map(({ name }) => name));
  const hand = useHand(board);
  const solver = useSolver(board.cells.length);
  const [level, setLevel] = useState<keyof typeof LEVELS>("easy");
  const { shown, newest, task } = solver;
  const refusal = task.reply?.verdict === "none" ? task.reply.summary : undefined;
  const pieces = useMemo(
    () => shown?.pieces ?? [...board.placed, ...placed],
    [shown, board, placed],
  );
  useShortcuts({ h: solver.hint });

  return (
    <div class="desk play">
      <div class={`stage ${board.solid ? "with-solid" : ""}`}>
        {board.solid && <SolidView {...{ board, pieces, palette }} moves={shown?.moves} />}
        {shown ? (
          <Picture
            box={boxOfTray(board.tiling, board.cells)}
            label={`A solution: ${shown.grid.join(", ")}`}
          >
            <BoardView {...{ board, palette }} placed={shown.pieces} />
          </Picture>
        ) : (
          <>
            <Table {...{ board, hand, palette }}>
              <BoardView {...{ board, placed, palette, newest }} />
              {refusal && <ReasonOnBoard board={board} summary={refusal} />}
            </Table>
            <Rack {...{ board, hand, palette }} />
          </>
        )}
      </div>
      <div class="panel">
        <Group title="Ask the solver">
          <div class="row even">
            <Button look="primary" icon="hint" title="Lay one more piece (H)" onClick={solver.hint}>
              Hint
            </Button>
            <Button title="Finish the board" onClick={() => solver.solve(board.placed)}>
              Solve
            </Button>
            <Button title="Count the solutions" onClick={solver.count}>
              Count
            </Button>
          </div>
          <div class="row even">
            <Button title="Look through all solutions" onClick={() => solver.list("browse")}>
              Browse all
            </Button>
            <Button title="Cover as many cells as can be" onClick={solver.most}>
              Best fit
            </Button>
          </div>
          {board.solid && !board.tiling.round && (
            <Button onClick={() => solver.list("apart")}>Which ones slide apart?</Button>
          )}
          <Status reveal>
            {messages}
            <Answer {...{ board, solver }} />
          </Status>
        </Group>
        {board.dated && (
          <Group title="Date">
            <Field label="The day to leave open">
              <input
                type="date"
                value={puzzle.date}
                onChange={({ currentTarget: { value } }) =>
                  value && edit({ ...puzzle, date: value }, "date")
                }
              />
            </Field>
          </Group>
        )}
        {board.problems && board.problems.length > 1 && (
          <Group title="Problems">
            <select
              aria-label="Problem"
              value={puzzle.problem ?? 1}
              onChange={(event) =>
                edit({ board: puzzle.board, problem: Number(event.currentTarget.value) })
              }
            >
              {board.problems.map((name, index) => (
                <option key={index} value={index + 1}>{`${index + 1}. ${name}`}</option>
              ))}
            </select>
          </Group>
        )}
        <Group title="Challenge card">
          <p class="faint">A start that has exactly one way to finish.</p>
          <Choice label="Level" options={LEVELS} value={level} onChange={setLevel} />
          <Button onClick={() => solver.challenge(level)}>New card</Button>
        </Group>
      </div>
    </div>
  );
}
