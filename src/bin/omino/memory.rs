//! The memory ceiling: `--memory`, its default, and life under `ulimit -v`.

use std::sync::LazyLock;

use crate::common::number;

const LOWEST: usize = 1 << 20;
const HIGHEST_DEFAULT: u64 = 6 << 30;
const DEFAULT_WHERE_UNKNOWN: u64 = 2 << 30;
/// The address space that a thread reserves: its stack, and a heap of its own in glibc.
const RESERVED_BY_A_THREAD: u64 = 66 << 20;

/// Reads `500M`, `8G`, `1.5GiB` or a number of bytes.
pub fn parse(text: &str) -> Result<usize, String> {
    let upper = text.to_ascii_uppercase();
    let amount = upper.trim_end_matches('B').trim_end_matches('I');
    let unit = ['K', 'M', 'G', 'T'].iter().position(|&unit| amount.ends_with(unit));
    let bytes = match unit {
        None => number(amount)?,
        Some(unit) => {
            let amount = amount[..amount.len() - 1].trim();
            let amount: f64 =
                amount.parse().or_else(|_| number::<u64>(amount).map(|n| n as f64))?;
            (amount * 1024f64.powi(unit as i32 + 1)) as usize
        }
    };
    if bytes < LOWEST {
        return Err("give at least 1M, with its unit: 500M, 8G".into());
    }
    Ok(bytes)
}

/// Half of what the machine, its container and `ulimit -v` allow, so that a search is not killed.
pub fn default_ceiling() -> usize {
    let limits = [
        figure("/proc/meminfo", "MemAvailable:").map(|kibibytes| kibibytes << 10),
        figure("/sys/fs/cgroup/memory.max", ""),
        figure("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""),
        address_space(),
    ];
    let half = limits.into_iter().flatten().min().map_or(DEFAULT_WHERE_UNKNOWN, |all| all / 2);
    usize::try_from(half.min(HIGHEST_DEFAULT)).unwrap_or(usize::MAX / 2)
}

/// As many of the `wanted` threads as leave most of the address space to the work.
pub fn threads_that_fit(wanted: usize) -> usize {
    let fit = address_space().map_or(u64::MAX, |bytes| bytes / 4 / RESERVED_BY_A_THREAD);
    (wanted as u64).min(fit).max(1) as usize
}

/// Under `ulimit -v` any allocation may fail, and Rust then says so and aborts. This gives that end
/// the status of any other lack of memory.
pub fn end_as_unknown_when_denied() {
    #[cfg(unix)]
    if address_space().is_some() {
        use signal_hook::{consts::SIGABRT, flag::register_conditional_shutdown};
        let always = std::sync::Arc::new(true.into());
        // Without the handler, the program still ends, only with another status.
        let _ =
            register_conditional_shutdown(SIGABRT, crate::failure::UNKNOWN_STATUS.into(), always);
    }
}

/// The bytes that `ulimit -v` allows, if it is set.
fn address_space() -> Option<u64> {
    static LIMIT: LazyLock<Option<u64>> =
        LazyLock::new(|| figure("/proc/self/limits", "Max address space"));
    *LIMIT
}

/// The number that follows `heading` in one of Linux's status files.
fn figure(file: &str, heading: &str) -> Option<u64> {
    let text = std::fs::read_to_string(file).ok()?;
    text.lines()
        .find_map(|line| line.strip_prefix(heading))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
