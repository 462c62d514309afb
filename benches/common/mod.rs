//! Times omino and a peer in turns, and prints their ratio.
//!
//! A shared machine changes speed from minute to minute, so only a ratio from one run means
//! anything. A benchmark harness would time one side after the other; this alternates them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A row goes on for the first of these times, and up to the second if it has had too few turns.
const TIME_FOR_A_ROW: Duration = Duration::from_secs(5);
const LONGEST_ROW: Duration = Duration::from_secs(180);
const FEWEST_TURNS: usize = 5;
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

/// Prints the median time of omino, and of the peer with their ratio. `--only TEXT` picks rows.
pub fn compare(work: &str, omino: Turn, mut peer: Option<(&str, Turn)>) {
    if path_after("--only").is_some_and(|only| !work.contains(&*only.to_string_lossy())) {
        return;
    }
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let start = Instant::now();
    let time_allowed = |turns| if turns < FEWEST_TURNS { LONGEST_ROW } else { TIME_FOR_A_ROW };
    while ours.len() < MOST_TURNS && start.elapsed() < time_allowed(ours.len()) {
        ours.push(omino());
        theirs.extend(peer.as_mut().map(|(_, turn)| turn()));
    }
    let ours = median(ours);
    print!("{work:<54} omino {ours:>9.2?}");
    if let Some((name, _)) = peer {
        let theirs = median(theirs);
        let ratio = theirs.div_duration_f64(ours);
        let (times, how) = if ratio < 1.0 { (ratio.recip(), "slow") } else { (ratio, "fast") };
        print!(", {times:.2} times as {how} as {name} ({theirs:.2?})");
    }
    println!();
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
