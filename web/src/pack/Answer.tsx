// What has come of the open question, and word of a finished board.

import { useMemo } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import { numbering } from "../label/questions";
import { Button, Slider } from "../ui/controls";
import { Busy, Message, ProblemView, TaskView } from "../ui/messages";
import { counted, grouped } from "../ui/words";
import { type Board, copiesLeft, freeCells } from "./board";
import { remedy } from "./edits";
import { question } from "./questions";
import { Reason } from "./Reason";
import { DOING, type Solver } from "./solver";
import { packWork } from "./work";

interface Props {
  board: Board;
  solver: Solver;
}

export function Answer({ board, solver }: Props) {
  const { task, asked, shown } = solver;
  const { summary, verdict, notes = [] } = task.reply ?? {};
  const { placed } = packWork.value;
  const isNone = summary && verdict === "none";
  const hinted = placed.at(-1) === solver.newest && !task.reply ? solver.newest : undefined;
  if (isNone)
    return (
      <Reason {...{ summary, notes }} onTakeBack={asked === "hint" ? undefined : solver.hint} />
    );
  return (
    <>
      {asked === "count" && summary?.total && (
        <Message>
          <p class="figure">{counted(summary.total, "solution")}</p>
          <p>
            {placed.length > 0 && "With the pieces laid so far. "}
            {summary.distinct &&
              summary.distinct !== summary.total &&
              `${grouped(summary.distinct)} distinct, if turned and mirrored ones count once.`}
          </p>
        </Message>
      )}
      {shown &&
        (solver.isListing ? <Pager {...{ board, solver }} /> : <BestFit {...{ board, solver }} />)}
      {hinted && <p class="spoken">{`Piece ${hinted.name} is laid.`}</p>}
      {asked === "most" && shown ? (
        <Busy task={task} doing={DOING[asked]} />
      ) : (
        <TaskView task={task} doing={DOING[asked]} remedy={remedy} />
      )}
      {!shown && <Finished board={board} />}
    </>
  );
}

function Pager({ board, solver }: Props) {
  const { task, index, setIndex, shown } = solver;
  const count = task.reply?.items.length ?? 0;
  const isAll = task.reply?.summary?.complete === true;
  return (
    <Message title={`Solution ${grouped(index + 1)} of ${grouped(count)}${isAll ? "" : " so far"}`}>
      {shown?.level && <p>{`It comes apart at level ${shown.level.join(".")}.`}</p>}
      <div class="pager">
        <Button look="bare" icon="left" disabled={index === 0} onClick={() => setIndex(index - 1)}>
          Previous
        </Button>
        <Slider label="Solution" max={count - 1} value={index} onChange={setIndex} />
        <Button
          look="bare"
          icon="right"
          disabled={index >= count - 1}
          onClick={() => setIndex(index + 1)}
        >
          Next
        </Button>
      </div>
      <p class="faint">Turned and mirrored solutions are shown once.</p>
      <div class="row">
        <Keep {...{ board, solver }} />
        {!isAll && !task.busy && <Button onClick={solver.listMore}>Find more</Button>}
      </div>
    </Message>
  );
}

function BestFit({ board, solver }: Props) {
  const [optimal, bound] = [solver.task.reply?.summary?.optimal, solver.shown?.bound];
  const covered = solver.shown?.pieces.reduce((sum, { cells }) => sum + cells.length, 0) ?? 0;
  const limit = bound ? ` None covers more than ${grouped(bound)}.` : "";
  return (
    <Message tone={optimal ? "good" : undefined} title={`${counted(covered, "cell")} covered`}>
      <p>
        {optimal
          ? "No packing covers more."
          : `This is the best so far, and may not be the best.${limit}`}
      </p>
      <div class="row">
        <Keep {...{ board, solver }} />
      </div>
    </Message>
  );
}

function Keep({ board, solver }: Props) {
  return (
    <>
      <Button onClick={() => solver.shown && solver.keep(solver.shown, board.placed)}>Keep</Button>
      <Button onClick={solver.task.clear}>Close</Button>
    </>
  );
}

/** When no cell or no piece is left, the library says whether that is a solution, and which. */
function Finished({ board }: { board: Board }) {
  const { puzzle, placed } = packWork.value;
  const asked = useMemo(() => {
    const isFull = freeCells(board, placed).length === 0;
    const isOver = isFull || board.pieces.every((kind) => copiesLeft(board, placed, kind) <= 0);
    return isOver && placed.length > 0 ? question(puzzle, placed, { hint: true }) : undefined;
  }, [board, placed]);
  const { summary, problem } = useAnswer(asked).reply ?? {};
  const grid = summary?.hint === null ? summary.position?.grid : undefined;

  const [layers, rows, columns] = board.size;
  const isRectangle =
    layers === 1 && board.cells.length === rows * columns && board.open.length === 0;
  const isCatalogued =
    isRectangle &&
    rows * columns === 60 &&
    board.lattice === "square" &&
    board.sets === "pentominoes";
  const number = useAnswer(grid && isCatalogued ? numbering(grid) : undefined).reply?.items[0]
    ?.number;

  if (problem) return <ProblemView problem={problem} />;
  if (!grid) return null;
  return (
    <Message tone="good" title="Solved!">
      {number && (
        <p>{`This is number ${number} in the catalogue of the ${rows} × ${columns} rectangle.`}</p>
      )}
    </Message>
  );
}
