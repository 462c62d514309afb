//! Each form in which a solution is written, sound and with a fault.

use super::*;
use crate::Size;

/// The rows, each with `between` its cells and put in a pattern at `@`, and then joined.
fn written(rows: &[&str], between: &str, pattern: &str, joint: &str) -> String {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(between);
    rows.iter().map(|row| pattern.replace('@', &cells(row))).collect::<Vec<_>>().join(joint)
}

fn forms(rows: &[&str]) -> Vec<String> {
    let form = |between, pattern, joint| written(rows, between, pattern, joint);
    let (grid, table) = (form("", "@", "\n"), form(" | ", "| @ |", "\n"));
    let (top, rest) = table.split_once('\n').unwrap();
    let numbered = |text: String, mark: &str| {
        let lines = text.lines().enumerate().map(|(row, line)| format!("{row}{mark}{line}\n"));
        lines.collect::<String>()
    };
    let numbers = |text: String, width: usize| {
        let number = |c| "45okg0ad3nm.".find(c).map(|rank| format!("{:width$}", rank + 1));
        text.chars().map(|c| number(c).unwrap_or(c.into())).collect::<String>()
    };
    let rule = "|---".repeat(10) + "|";
    vec![
        grid.clone(),
        form("", "    @  ", "\r\n"),
        form("", "\t@", "\n"),
        form(" ", "@", "\n"),
        form("\t", "@", "\n"),
        form(",", "@", "\n"),
        form("; ", "@;", "\n"),
        form("|", "@", "\n"),
        form("\",\"", "\"@\"", "\n"),
        form("", "|@|", "\n"),
        form("", "> @", "\n"),
        form("", "// @", "\n"),
        numbers(form("", "@", "\n"), 3),
        numbers(form(",", "@", "\n"), 1),
        numbered(grid.clone(), ": "),
        format!(",0,1,2,3,4,5,6,7,8,9\n{}", numbered(form(",", "@", "\n"), ",")),
        format!("My table,,,,,,,,,\n,,,,,,,,,\n{}", form(",", "@", "\n")),
        format!("{top}\n{rule}\n{rest}"),
        format!("{}|\n{rule}\n{table}", "| ".repeat(10)),
        format!("|A|B|C|D|E|F|G|H|I|J|\n{rule}\n{table}"),
        form(" | ", "| @ |", &format!("\n{}\n", rule.replace('|', "+"))),
        format!("Solution 1\n{grid}\n10:42:07"),
        format!("1000\n{grid}\n----------"),
        format!("==========\n{grid}\n=========="),
        format!("# A title\n```text\n{grid}\n```"),
        format!("[{}]", form("", "\"@\"", ", ")),
        format!("rows = [\n{}\n]", form("", "    '@',", "\n")),
        format!("[{}]", form("\", \"", "[\"@\"]", ", ")),
        format!("[{}]", form("', '", "['@']", ",\n ")),
        form("', '", "['@']", "\n"),
        form("", "\"@\",", "\n"),
        format!("[\n{}\n]", form("\",\n    \"", "  [\n    \"@\"\n  ]", ",\n")),
        format!("{{\"id\": 7, \"rows\": [{}], \"ok\": true}}", form("", "\"@\"", ",")),
        format!("{{\"grid\": \"{}\"}}", form("", "@", "\\n")),
        numbers(format!("[{}]", form("", "[@]", "\n ")), 3),
        numbers(format!("[{}]", form(", ", "[@]", ", ")), 1),
        numbers(format!("[{}]", form(", ", "@", ", ")), 1),
        form("", "@", " "),
        form("", "@", "/"),
        form("", "@", ","),
        form(",", "@", " "),
        format!("17, {}", form("", "@", " ")),
        format!("[10:42:07] found: {} (0.5 s)", form("", "@", " ")),
        format!("6×10,{},6,10,1411", form("", "@", " ")),
        format!("\"6x10\";\"{}\";1411", form("", "@", " ")),
        form("", "@", ""),
        format!("\"{}\",", form("", "@", "")),
        format!("17 {}", form("", "@", "")),
        numbers(form(" ", "@", " "), 1),
        format!("17: {}", numbers(form(",", "@", ","), 1)),
        format!("99,{}", numbers(form(",", "@", ","), 1)),
    ]
}

#[test]
fn each_form_is_read_alone_and_in_numbers() {
    for text in forms(&GRID) {
        assert_eq!(read(&text), [NAMED], "\n{text}");
        assert_eq!(read(&[&*text; 3].join("\n\n")), [NAMED; 3], "\n{text}");
        assert_eq!(read(&[&*text; 3].join("\nNext one\n")), [NAMED; 3], "\n{text}");
    }
}

#[test]
fn a_wrong_label_is_reported_in_each_form() {
    let mut rows = GRID;
    rows[1] = "455oookk00";
    for (good, bad) in forms(&GRID).into_iter().zip(forms(&rows)) {
        for joint in ["\n\n", "\nNext one\n"] {
            let found = read(&[&*good, &bad, &good].join(joint));
            assert!(
                matches!(&found[..], [a, _, b] if a == NAMED && b == NAMED),
                "\n{bad}\n{found:?}"
            );
            assert!(found[1].contains("has 6 cells; piece"), "\n{bad}\n{found:?}");
        }
    }
}

#[test]
fn a_lost_cell_is_reported_in_each_form() {
    for (row, short) in [(0, "5ookkkk00"), (2, "4a55ggdd0"), (5, "mmmm3nn..")] {
        let mut rows = GRID;
        rows[row] = short;
        for (good, bad) in forms(&GRID).into_iter().zip(forms(&rows)) {
            let found = read(&[&*good, &bad].join("\n\n"));
            assert!(
                matches!(&found[..], [a, b] if a == NAMED && b.starts_with("line")),
                "\n{bad}\n{found:?}"
            );
        }
    }
}

#[test]
fn other_text_is_passed_over() {
    let others = [
        "All the solutions that I have found so far,\nwith the dates.",
        "#####\n\n-----\n\n=====\n\n.....\n\n*****\n\n11111\n\n=====Title=====",
        "# one\n# two\n# three\n# four\n# five",
        "2024-01-01 11:00:00\n2024-01-01 11:00:01\n2024-01-01 11:00:02\n2024-01-01 11:00:03",
        "1000\n1001\n1002\n1003\n1004",
        "2024-12-25T00:00:00.000000 100000000000000000 0.000 0.000 0.000",
        "name,count,time\nfirst,10,0.001\nsecond,10,0.001\nthird,11,0.002",
        "| board | count |\n|---|---|\n| 6x10 | 2339 |\n| 5x12 | 1010 |",
        "{\"cells\": [[0, 0], [0, 1], [1, 1], [1, 2], [2, 2]], \"sha\": \"da39a3ee5e6b4b0d3255\"}",
        "  /\\_/\\\n ( o.o )\n  > ^ <",
    ];
    for other in others {
        assert_eq!(read(&format!("{other}\n\n{}\n\n{other}", GRID.join("\n"))), [NAMED], "{other}");
    }
    assert_eq!(read(""), ["found no solution"]);
    assert_eq!(read("aaaaaa"), ["line 1, column 1: found no solution: piece a has 6 cells"]);
}

#[test]
fn solutions_may_touch() {
    let grid = GRID.join("\n") + "\n";
    assert_eq!(read(&grid.repeat(3)), [NAMED; 3]);
    let found = read(&[&*grid, &grid.replacen('g', "k", 1), &grid].concat());
    assert_eq!(
        found,
        [NAMED, "line 7, column 5: piece k has 6 cells; piece g, beside it, has 4", NAMED]
    );
    assert_eq!(read(&written(&GRID, "", "@   @", "\n")), [NAMED; 2]);
    let small = "11222\n31112\n33332\n".repeat(2);
    assert_eq!(read(&small), ["line 1, column 3: piece 2 has 10 cells"]);
    let sized = Labeller::default().size(Size::flat(3, 5));
    assert_eq!(read_with(&sized, &small), ["SSVVV QSSSV QQQQV"; 2]);
}

#[test]
fn the_sound_rows_of_a_faulty_grid_are_no_solution() {
    for top in ["aaaa", "aaaaaa", "aaaab"] {
        let found = read(&format!("{top}\n11222\n31112\n33332"));
        assert!(matches!(&found[..], [fault] if fault.starts_with("line 1")), "{found:?}");
    }
    let found = read(&format!("{}\nzzzzzzzzzz", GRID.join("\n")));
    assert_eq!(found, ["line 7, column 1: piece z has 10 cells"]);
}

#[test]
fn spaces_may_be_holes() {
    assert_eq!(read("Title\n 11222\n 31112\n 33332"), ["SSVVV QSSSV QQQQV"]);
    assert_eq!(read("Title\n x\nxxxpp\n xppp"), ["#X### XXXPP #XPPP"]);
    assert_eq!(read("  x\nx x x p p\n  x p p p"), ["#X### XXXPP #XPPP"]);
    assert_eq!(read(",x,,,\nx,x,x,p,p\n,x,p,p,p"), ["#X### XXXPP #XPPP"]);
}

#[test]
fn a_name_that_repeats_is_not_a_pair_of_bars() {
    let line = "I3,I3,I3,I3b,I3b,I3b I3b,I3b,I3b,I3,I3,I3 I3,I3,I3,I3b,I3b,I3b";
    assert_eq!(read_with(&labeller("trominoes:any"), &[line; 3].join("\n")), [line; 3]);
    assert_eq!(read_with(&labeller("I4:any"), &"I4 I4b\n".repeat(4)), [["I4,I4b"; 4].join(" ")]);
}

#[test]
fn a_run_that_folds_in_two_ways_needs_a_size() {
    let (bars, run) = (labeller("I4:any,O4:any"), "aaaabbbbccccdddd");
    assert!(read_with(&bars, run)[0].contains("both as 8x2 and as 4x4"));
    let sized = bars.size(Size::flat(2, 8));
    assert_eq!(read_with(&sized, run)[0].split(' ').count(), 2);
}

#[test]
fn a_paragraph_may_be_longer_than_the_window() {
    let grid = GRID.join("\n");
    let lists = format!("[\n{}\n],", written(&GRID, "", "  \"@\"", ",\n"));
    for text in [format!("Next\n{grid}"), grid, GRID.join(" "), lists] {
        let padded =
            text.replace('\n', &format!("{}\n", " ".repeat(200))) + &" ".repeat(200) + "\n";
        let count = 5 * find::LONGEST_SOLUTION / padded.len();
        let found = read(&padded.repeat(count));
        assert_eq!(found.iter().find(|found| *found != NAMED), None, "{text}");
        assert_eq!(found.len(), count, "{text}");
    }
}
