//! What holds for every job.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::{omino, omino_with};

const JOBS: [&str; 4] = ["pack", "label", "tilt", "drop"];

/// For each job, its arguments around the name of a file, and a text that it answers.
const QUESTIONS: [(&str, &str); 4] = [
    ("pack FILE --pieces I2:any --count", "....\n....\n....\n"),
    ("label FILE", "aaaaa\nbbbb.\n.b...\n"),
    ("tilt FILE R --closed", "a..\n.b#\n"),
    ("drop FILE", "<<>><\n"),
];

fn program(arguments: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_omino"));
    program.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments.split_whitespace());
    program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    program
}

#[test]
fn a_file_a_dash_and_a_pipe_give_one_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("with a space.txt");
    for (arguments, text) in QUESTIONS {
        std::fs::write(&file, text).unwrap();
        let name = |word| if word == "FILE" { file.to_str().unwrap() } else { word };
        let answer = omino_with(&arguments.split(' ').map(name).collect::<Vec<_>>(), "").answer();
        assert!(!answer.trim().is_empty() && !answer.contains('\x1b'), "{arguments}: {answer}");
        for way in ["-", "", "- --threads 1", "- --threads 3 --timeout 1e3"] {
            let run = omino(&arguments.replace("FILE", way), text);
            assert_eq!(run.stderr, "", "{arguments} {way}");
            assert_eq!(run.answer(), answer, "{arguments} {way}");
        }
    }
}

#[test]
fn json_is_one_document_with_counts_as_strings() {
    let answers = [
        ("/total", "11"),
        ("/solutions/0/pieces/0/name", "O"),
        ("/load", "3"),
        ("/answers/0/rocks", "2022"),
    ];
    for ((arguments, text), (key, value)) in QUESTIONS.into_iter().zip(answers) {
        let run = omino(&arguments.replace("FILE", "- --json"), text).says(0, &[]);
        assert_eq!(run.json().pointer(key), Some(&value.into()), "{}", run.stdout);
    }
}

#[test]
fn none_is_status_1_and_prints_nothing() {
    assert_eq!(omino("pack 2x30", "").says(1, &["no solution"]).stdout, "");
    assert_eq!(omino("tilt - --closed --keep a", "ab.\n").says(1, &[]).stdout, "");
}

#[test]
fn bad_usage_is_status_2() {
    omino("", "").says(2, &["Usage:"]);
    omino("pakc", "").says(2, &["pack"]);
    for job in JOBS {
        for flag in ["--nonsense", "--threads 0", "--timeout soon", "--timeout=-1", "--memory 5"] {
            let name = flag.split([' ', '=']).next().unwrap();
            assert_eq!(omino(&format!("{job} {flag}"), "").says(2, &[name]).stdout, "");
        }
    }
}

#[test]
fn a_number_has_several_spellings_but_no_commas() {
    let questions = [
        ("drop --jets <<>>< --rocks", ""),
        ("tilt - RD --closed --load --repeat", "a.\n..\n"),
        ("pack 3x20 --list --limit", ""),
    ];
    for (arguments, text) in questions {
        let ask = |number| omino(&format!("{arguments} {number}"), text);
        let answer = ask("1000000").answer();
        for number in ["1e6", "10^6", "1_000_000"] {
            assert_eq!(ask(number).answer(), answer, "{arguments} {number}");
        }
        assert_eq!(ask("1,000,000").says(2, &["omma"]).stdout, "");
        assert_eq!(ask("1e39").says(2, &["1e39"]).stdout, "");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for (arguments, _) in QUESTIONS {
        for name in ["no-such-file.txt", "examples/data"] {
            assert_eq!(omino(&arguments.replace("FILE", name), "").says(2, &[name]).stdout, "");
        }
    }
}

#[test]
fn binary_and_empty_input_are_refused() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0";
    for (arguments, _) in QUESTIONS {
        for bytes in [&png[..], &[0; 4096], b"\x1f\x8b\x08cut", b""] {
            let run = omino(&arguments.replace("FILE", "-"), bytes).says(2, &["standard input"]);
            assert_eq!(run.stdout, "");
            assert!(!run.stderr.contains(['\0', '\x1a']), "{}", run.stderr);
        }
    }
}

#[test]
fn an_error_shows_its_place_under_one_header() {
    let shown = "\
error: [..]
 --> standard input:2:2
  |
1 | ab
2 | c
  |  ^
  |
  = help: [..]
";
    snapbox::assert_data_eq!(omino("tilt - D", "ab\nc\n").says(2, &[]).stderr, shown);
    let coloured = omino("tilt - D --color always", "ab\nc\n").says(2, &["\x1b["]).stderr;
    snapbox::assert_data_eq!(anstream::adapter::strip_str(&coloured).to_string(), shown);
}

#[test]
fn a_long_line_keeps_its_column() {
    let run = omino("drop", "<".repeat(5000) + "x>").says(2, &["--> standard input:1:5001"]);
    assert!(run.stderr.len() < 500, "{}", run.stderr);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let endless = [
        "pack 20x20 --pieces I2:any --list=total",
        "label examples/data/label-found.txt --missing",
        "tilt examples/data/tilt-rocks.txt --closed --steps --repeat 1e30",
        "drop examples/data/jets.txt --steps --rocks 1e6",
        "completions bash",
        "man",
    ];
    for arguments in endless {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program(arguments).stdout(writer).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
        assert_eq!(output.status.code(), Some(0), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for (arguments, text) in QUESTIONS {
        let full = std::fs::File::create("/dev/full").unwrap();
        let mut child = program(&arguments.replace("FILE", "-")).stdout(full).spawn().unwrap();
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"), "{arguments}");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn a_timeout_makes_the_answer_unknown() {
    let endless = "pack 14x15 --pieces pentominoes:any --count --timeout 0.1";
    assert_eq!(omino(endless, "").says(3, &["unknown", "time limit"]).stdout, "");
    let document = omino(&format!("{endless} --json"), "").says(3, &["time limit"]).json();
    assert!(document["unknown"].is_string() && document["total"].is_null(), "{document}");
}

#[test]
fn a_timeout_ends_the_wait_for_input() {
    let start = |job| program(&format!("{job} - --timeout 0.1")).spawn().unwrap();
    for mut child in JOBS.map(start) {
        let _open = child.stdin.take();
        let mut said = String::new();
        child.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert!(said.contains("time limit"), "{said}");
        assert_eq!(child.wait().unwrap().code(), Some(3));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_memory_never_aborts() {
    let capped = |kibibytes: u32, command: &str| {
        let script = format!("ulimit -v {kibibytes}; {command}");
        let omino = env!("CARGO_BIN_EXE_omino");
        Command::new("bash").args(["-c", &script, omino]).output().unwrap()
    };
    for cap in [150_000, 1_000_000] {
        let output = capped(cap, "\"$0\" pack 5x12 --count=distinct --threads 256");
        assert_eq!(output.stdout, b"1010\n", "{output:?}");
    }
    let output = capped(150_000, "yes | \"$0\" drop");
    assert!(String::from_utf8_lossy(&output.stderr).contains("memory"), "{output:?}");
    assert_eq!(output.status.code(), Some(3));
}

/// The long flags that a job's `--help` lists.
fn flags(job: &str) -> Vec<String> {
    let help = omino(&format!("{job} --help"), "").answer();
    let flags = help.lines().filter_map(|line| line.strip_prefix("      --"));
    let flags: Vec<_> = flags.map(|rest| rest.split([' ', '[']).next().unwrap().into()).collect();
    assert!(flags.len() > 10, "{help}");
    flags
}

#[test]
fn completions_know_every_flag() {
    let flags = JOBS.map(flags).concat();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = omino(&format!("completions {shell}"), "").answer();
        for word in flags.iter().map(String::as_str).chain(JOBS) {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    omino("completions cmd", "").says(2, &["bash"]);
}

#[test]
fn one_man_page_covers_every_job() {
    let page = omino("man", "").answer().replace("\\-", "-");
    assert_eq!(page.matches("\n.TH ").count(), 1);
    let sections: Vec<_> = page.split("\n.SH ").collect();
    let section = |title: &str| *sections.iter().find(|text| text.starts_with(title)).unwrap();
    for job in JOBS {
        let text =
            [section(&format!("\"OMINO {}", job.to_uppercase())), section("\"FOR EVERY JOB")];
        for flag in flags(job) {
            assert!(text.concat().contains(&format!("\\fB--{flag}\\fR")), "{job} lacks {flag}");
        }
    }
    assert!(section("\"EXIT STATUS").contains("3 unknown"));
    omino("man --json", "").says(2, &["--json"]);
}
