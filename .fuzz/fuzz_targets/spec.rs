//! What is typed on the command line: lists of pieces, numbers, sizes and shards.
#![no_main]

use omino::pack::{Count, Shard};
use omino::{Size, Supply, parse_number};
use omino_fuzz::checked;

libfuzzer_sys::fuzz_target!(|text: &str| {
    checked(text.parse::<Supply>());
    if let Some(number) = checked(parse_number(text)) {
        assert_eq!(parse_number(&number.to_string()), Ok(number));
    }
    if let Some(size) = checked(text.parse::<Size>()) {
        assert_eq!(size.to_string().parse(), Ok(size));
    }
    if let Some(shard) = checked(text.parse::<Shard>()) {
        assert!((1..=shard.of()).contains(&shard.number()));
    }
    if let Some(count) = checked(text.parse::<Count>()) {
        assert_eq!(count.to_string().parse(), Ok(count));
    }
});
