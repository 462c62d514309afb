//! Why no moves reach the goal, how the board was read, and what would help.

use super::answer::Summary;
use super::posed::Posed;
use super::request::Request;
use crate::ask::context::{Context, Note};
use crate::ask::job::{Answer, Verdict};
use crate::setting::Setting;
use crate::text::so_many;
use crate::tilt::{Board, Ground, Search};

/// The most memory for a search whose answer is only a remark. It holds about a million positions.
pub(super) const MEMORY_FOR_A_REMARK: usize = 32 << 20;
const MOST_LABELS_LISTED: usize = 12;

pub(super) fn explain(
    request: &Request,
    posed: &Posed,
    search: &Search,
    context: &Context,
) -> Answer<Summary> {
    let reason = match search.states() {
        0 if request.keep.is_some() => "nothing can fall off this board".into(),
        0 => "the target has tokens that the board lacks, or lacks some that cannot fall".into(),
        1 => "every move changes nothing or loses a token that is needed".into(),
        states => format!("all {states} positions that keep the needed tokens were tried"),
    };
    context.note(format!("no moves reach the goal: {reason}"));
    context.note(reading(&posed.board));
    let board = &posed.board;
    let has_no_hole = board.cells_of(Ground::Hole).next().is_none() && request.holes.is_none();
    let has_one_o = board.survivors().filter(|&label| label == "O").count() == 1;
    if has_no_hole && has_one_o && board.is_closed() && !posed.is_doubted {
        let note = Note::new("`O` was read as a token; if it is a hole");
        context.host.note(note.with(Setting::to("holes", "O")));
    }
    if !board.is_closed() && has_a_way_when_closed(request, posed, context) {
        let note = Note::new("there is a way if the edges are walls");
        context.host.note(note.with(Setting::on("closed")));
    }
    Answer::new(Summary { moves: Some(None), ..Summary::default() }, Verdict::None)
}

fn has_a_way_when_closed(request: &Request, posed: &Posed, context: &Context) -> bool {
    let control = &context.control;
    let control = control.clone().memory(control.memory_limit().min(MEMORY_FOR_A_REMARK));
    let search = posed.closed(request).and_then(|(board, goal)| board.search(&goal, &control));
    search.is_ok_and(|search| search.moves().is_some())
}

/// Like `the board was read as 3x3 with open edges, 1 wall, 0 holes and 2 tokens (b g)`.
fn reading(board: &Board) -> String {
    let mut labels: Vec<&str> = board.labels_at_start().collect();
    labels.sort_unstable();
    if labels.len() > MOST_LABELS_LISTED {
        labels.splice(MOST_LABELS_LISTED.., ["..."]);
    }
    format!(
        "the board was read as {} with {} edges, {}, {} and {}{}",
        board.size(),
        if board.is_closed() { "closed" } else { "open" },
        so_many(board.cells_of(Ground::Wall).count(), "wall"),
        so_many(board.cells_of(Ground::Hole).count(), "hole"),
        so_many(board.survivors().count(), "token"),
        if labels.is_empty() { String::new() } else { format!(" ({})", labels.join(" ")) },
    )
}
