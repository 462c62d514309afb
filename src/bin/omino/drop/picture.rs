//! What `omino drop` shows with `--image` and `--watch`.

use omino::drop::{Chamber, Jets, Step, Tower, View};
use omino::picture::{Animation, Scene};
use omino::{Control, Layout, Size};

use super::Arguments;
use super::report::Question;
use super::stream::go_on;
use super::watch::watch;
use crate::Outcome;
use crate::common::Context;
use crate::failure::Failure;
use crate::output::Output;

/// With no more rocks than this, an animation is cut down to the rows that they need.
const FEW_ROCKS: u128 = 10_000;

/// Fails if it is plain already that the picture cannot be made.
pub fn check(arguments: &Arguments, chamber: &Chamber, out: &Output) -> Outcome<()> {
    if arguments.batch && out.wants_animation() {
        return Err(Failure::invalid("a GIF shows one pattern", "use .svg or .png with --batch"));
    }
    out.check_room(Size::flat(1, chamber.width() + 2), 1)
}

/// Shows the rocks in motion, as many as the largest question takes: in the terminal, in a GIF, or
/// as a sheet of steps.
pub fn animate(
    arguments: &Arguments,
    chamber: &Chamber,
    jets: &Jets,
    tower: &mut Tower,
    context: &mut Context,
) -> Outcome<()> {
    let sheet_of_steps = arguments.steps && context.out.wants_scenes();
    if !(arguments.watch || context.out.wants_animation() || sheet_of_steps) {
        return Ok(());
    }
    let mut rocks = 0;
    for question in arguments.questions() {
        rocks = rocks.max(match question {
            Question::HeightAfter(rocks) => rocks,
            Question::RocksToReach(height) => tower.rocks_to_reach(height, &context.control)?,
        });
    }
    let mut rows = arguments.rows;
    if rocks <= FEW_ROCKS {
        let tallest = chamber.rocks().shapes().iter().map(|rock| rock.size().rows).max();
        let headroom = chamber.gap() + tallest.unwrap_or(0);
        rows = rows.min(tower.height(rocks, &context.control)? as usize + headroom + 1);
    }
    if context.out.wants_animation() {
        context.out.check_room(Size::flat(rows, chamber.width() + 2), 1)?;
        context.out.animate(Animation::drop(chamber, jets, rocks, rows));
    }
    if sheet_of_steps {
        draw_steps(chamber, jets, rocks, arguments.rows, &mut context.out, &context.control)?;
    }
    if arguments.watch { watch(chamber, jets, rocks, rows, context) } else { Ok(()) }
}

fn draw_steps(
    chamber: &Chamber,
    jets: &Jets,
    rocks: u128,
    rows: usize,
    out: &mut Output,
    control: &Control,
) -> Outcome<()> {
    let scene =
        |step: Step| Ok(Scene::of_view(&step.top(rows)?)?.title(format!("rock {}", step.rock())));
    let mut drawn = Ok(());
    chamber.steps(jets, rocks, control, |step| go_on(out.picture(|| scene(step)), &mut drawn))?;
    drawn
}

pub fn print_view(view: &View, out: &mut Output) -> Outcome<()> {
    out.print_grid(&view.drawing(), Layout::Compact, || Scene::of_view(view))
}
