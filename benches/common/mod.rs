//! Times omino and a peer in turns, and prints their ratio.
//!
//! A shared machine changes speed from minute to minute, so only a ratio from one run means
//! anything. A benchmark harness would time one side after the other; this alternates them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

const TIME_FOR_A_ROW: Duration = Duration::from_secs(2);
const MOST_TURNS: usize = 200;

/// One run of one side, which says how long it took.
pub type Turn<'a> = &'a mut dyn FnMut() -> Duration;

/// The value after `flag` on the command line, such as the path of a peer.
pub fn path_after(flag: &str) -> Option<PathBuf> {
    std::env::args_os().skip_while(|argument| argument != flag).nth(1).map(PathBuf::from)
}

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// Prints the median time of omino, and of each peer with its ratio. `--only TEXT` picks rows.
pub fn compare(work: &str, omino: Turn, peers: &mut [(&str, Turn)]) {
    if path_after("--only").is_some_and(|only| !work.contains(&*only.to_string_lossy())) {
        return;
    }
    let mut ours = Vec::new();
    let mut theirs = vec![Vec::new(); peers.len()];
    let start = Instant::now();
    while ours.len() < MOST_TURNS && (ours.is_empty() || start.elapsed() < TIME_FOR_A_ROW) {
        ours.push(omino());
        for ((_, peer), times) in peers.iter_mut().zip(&mut theirs) {
            times.push(peer());
        }
    }
    let ours = median(ours);
    print!("{work:<36} omino {ours:>9.2?}");
    for ((name, _), times) in peers.iter().zip(theirs) {
        let time = median(times);
        print!(" | {name} {time:>9.2?} {:>7.2}x", time.div_duration_f64(ours));
    }
    println!();
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
