//! How many regions of a file can hold their pieces.

use crate::ask::context::Context;
use crate::ask::input::Input;
use crate::ask::job::{Answer, Each};
use crate::ask::pack::answer::{Item, Summary};
use crate::ask::pack::boardless;
use crate::ask::pack::fit::Region;
use crate::ask::pack::request::Request;
use crate::ask::pack::setup::Setup;
use crate::ask::pack::source::Source;
use crate::ask::pack::weights::argument;
use crate::pack::{self, Finding};
use crate::picture::Scene;
use crate::{Error, Result};

pub fn ask(setup: &Setup, context: &mut Context, each: Each<Request>) -> Result<Answer<Summary>> {
    let regions = file(setup, context)?.parse(pack::Region::read_all)?;
    let (count, mut fitting) = (regions.len(), 0);
    for (done, region) in regions.into_iter().enumerate() {
        context.control.report(done as u64, "regions", Some(done as f64 / count as f64))?;
        let finding = region.settle(&context.control)?;
        let (reason, proof) = match &finding {
            Finding::Roomy(_) | Finding::Packed(_) => (None, None),
            Finding::TooSmall(cells) => {
                let room = region.size.volume();
                (Some(format!("the pieces have {cells} cells, and the region only {room}")), None)
            }
            Finding::Impossible(puzzle) => {
                let (reason, proof) = argument(puzzle, &context.control)?;
                (Some(reason), proof)
            }
        };
        let region = Region { region, finding, reason, proof };
        fitting += u64::from(region.fits());
        if context.picture.is_still()
            && let Some(solution) = region.packing()?
        {
            let (drawing, pieces) = (solution.drawing(), solution.pieces());
            let scene = Scene::with_pieces(&drawing, pieces.map(|it| (it.name(), it.cells())))?;
            context.picture.add(|| Ok(scene.title(format!("region {}", done + 1))))?;
        }
        if each(Item::Region(&region)).is_break() {
            return Ok(Summary::default().into_answer());
        }
    }
    Ok(Summary { fitting: Some(fitting), ..Summary::default() }.into_answer())
}

/// The file, which says all there is to say of boards and pieces.
fn file<'a>(setup: &'a Setup, context: &Context) -> Result<&'a Input> {
    let spell = |name| context.spell(name);
    let pieces = &setup.pieces;
    let others = [
        ("pieces", pieces.are_given()),
        ("no_flip", pieces.no_flip),
        ("no_rotate", pieces.no_rotate),
        ("scheme", setup.scheme.is_some()),
    ];
    boardless::check(setup, "regions", &others, context)?;
    match &setup.board {
        Some(Source::File(file) | Source::Word(_, Some(file))) => Ok(file),
        Some(Source::Word(word, None)) => {
            Err(Error::invalid(format!("cannot open {word}: there is no such file")))
        }
        _ => {
            Err(Error::invalid(format!("{} needs a file of shapes and regions", spell("regions"))))
        }
    }
}
