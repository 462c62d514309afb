//! The settings that a question refuses if it brings its own rectangles.

use super::setup::Setup;
use crate::ask::context::Context;
use crate::{Lattice, Result};

/// Fails if a setting describes a board, or is one of the `others` that is set.
pub(super) fn check(
    setup: &Setup,
    question: &'static str,
    others: &[(&'static str, bool)],
    context: &Context,
) -> Result<()> {
    let of_a_board = [
        ("cells", setup.cells.is_some()),
        ("pieces_in_board", setup.pieces_in_board),
        ("date", setup.date.is_some()),
        ("block", setup.block.is_some()),
        ("from", setup.from.is_some()),
        ("placed", setup.placed.is_some()),
        ("lattice", setup.pieces.lattice.is_some_and(|it| it != Lattice::Square)),
    ];
    let Some(&(other, _)) = others.iter().chain(&of_a_board).find(|(_, is_set)| *is_set) else {
        return Ok(());
    };
    let help =
        format!("{} has its own boards, which are rectangles of squares", context.spell(question));
    Err(context.clash([question, other]).with_help(help))
}
