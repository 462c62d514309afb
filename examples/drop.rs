//! The height, the cycle and the top of a tower of 10^12 rocks.
//!
//!     cargo run --example drop

use omino::Control;
use omino::drop::{Chamber, Tower};

fn main() -> omino::Result<()> {
    let jets = include_str!("data/jets.txt").parse()?;
    let mut tower = Tower::new(&Chamber::default(), jets);
    let (rocks, control) = (1_000_000_000_000, Control::new());

    println!("{rocks} rocks stand {} rows tall", tower.height(rocks, &control)?);
    if let Some(cycle) = tower.cycle(&control) {
        println!("every {} rocks add {} rows", cycle.length(), cycle.gain());
    }
    println!("{}", tower.top(rocks, 8, &control)?.drawing());
    Ok(())
}
