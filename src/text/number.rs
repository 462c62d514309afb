//! Numbers and sizes as people type them.

use std::str::FromStr;

use crate::{Error, Result, Size};

/// Reads a whole number typed as `2022`, `1e12`, `2.5e6`, `10^12` or `1_000_000`.
///
/// ```
/// assert_eq!(omino::parse_number("10^12")?, 1_000_000_000_000);
/// assert!(omino::parse_number("1,000,000").is_err());
/// # Ok::<(), omino::Error>(())
/// ```
///
/// # Errors
///
/// If the text is no whole number from 0 to 2^128 - 1.
pub fn parse_number(text: &str) -> Result<u128> {
    let text = text.trim();
    value(text).map_err(|fault| match fault {
        Fault::Malformed if text.contains(',') => {
            Error::invalid(format!("`{text}` is not one number: commas separate a list"))
                .with_help("write thousands as 1_000_000 or 1e6")
        }
        Fault::Malformed => Error::invalid(format!("`{text}` is not a whole number of 0 or more"))
            .with_help("write it like 2022, 1e12, 10^12 or 1_000_000"),
        Fault::TooLarge => Error::invalid(format!("`{text}` is past the limit of 2^128 - 1")),
    })
}

enum Fault {
    Malformed,
    TooLarge,
}

fn value(text: &str) -> Result<u128, Fault> {
    let power = |base: u128, exponent: u128| {
        u32::try_from(exponent).ok().and_then(|n| base.checked_pow(n)).ok_or(Fault::TooLarge)
    };
    if let Some((base, exponent)) = text.split_once('^') {
        return power(digits(base)?, digits(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return digits(text);
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0').replace('_', "");
    let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
    let exponent = exponent.checked_sub(fraction.len() as u128).ok_or(Fault::Malformed)?;
    digits(&format!("{whole}{fraction}"))?.checked_mul(power(10, exponent)?).ok_or(Fault::TooLarge)
}

fn digits(text: &str) -> Result<u128, Fault> {
    let is_group = |group: &str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    if !text.split('_').all(is_group) {
        return Err(Fault::Malformed);
    }
    text.replace('_', "").parse().map_err(|_| Fault::TooLarge)
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || {
            Error::invalid(format!("`{text}` is not a size"))
                .with_help("write rows by columns, like 6x10, or layers first, like 3x4x5")
        };
        let side = |side: &str| match value(side.trim()).map(usize::try_from) {
            Ok(Ok(0)) => Err(Error::invalid(format!("`{text}` has a side of 0, and so no cells"))),
            Ok(Ok(side)) => Ok(side),
            Err(Fault::Malformed) => Err(malformed()),
            _ => Err(Error::invalid(format!("`{text}` is too large a size"))),
        };
        match text.split(['x', 'X', '×']).map(side).collect::<Result<Vec<usize>>>()?[..] {
            [rows, columns] => Ok(Self::flat(rows, columns)),
            [layers, rows, columns] => Ok(Self { layers, rows, columns }),
            _ => Err(malformed()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for text in ["2500000", "25e5", "2.5E+6", "2.50e6", "2_500_000", " 2500000 "] {
            assert_eq!(parse_number(text), Ok(2_500_000), "{text}");
        }
        assert_eq!(parse_number("10^30"), Ok(10u128.pow(30)));
        assert_eq!("6×10".parse(), Ok(Size::flat(6, 10)));
    }

    #[test]
    fn nothing_is_rounded_or_wrapped() {
        for text in ["", "-1", "1.5", "1.25e1", "1e39", "2^128", "1e", "e3", "_1", "1,000", "1e-1"]
        {
            assert!(parse_number(text).is_err(), "{text}");
        }
        for text in ["6", "6x", "0x5", "1x2x3x4", "1e30x2"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
