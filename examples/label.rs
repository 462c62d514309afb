//! Labels a file of solutions, and says which ones they are: `cargo run --example label`.

use std::ops::ControlFlow;

use omino::Control;
use omino::catalogue::Collection;
use omino::label::Labeller;

fn main() -> omino::Result<()> {
    let (labeller, control) = (Labeller::default(), Control::new());
    let mut found = Vec::new();
    labeller.read(&include_bytes!("data/label-found.txt")[..], &control, |solution| {
        found.push(solution.cloned());
        ControlFlow::Continue(())
    })?;

    let mut collection = Collection::new(&labeller);
    for solution in found {
        let solution = solution?;
        let number = collection.number(&solution, &control)?;
        let again = if collection.insert(&solution, &control)? { "" } else { " again" };
        println!("Line {} is number {number}{again}:\n{}\n", solution.line(), solution.drawing());
    }
    Ok(())
}
