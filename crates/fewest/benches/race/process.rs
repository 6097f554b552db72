//! The whole command on a file of ten million numbers: its time against C++, and its memory.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use fewest::text::{self, Layout};
use fewest::{Kind, Rules, Shape};

use crate::timing::{duration, geometric_mean, least, once, race, times};
use crate::{Choice, peak, workspace};

const RACED: [&str; 3] = ["classic", "half", "short"];

struct Programs {
    ours: PathBuf,
    rival: PathBuf,
}

fn build(folder: &Path) -> io::Result<Programs> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("..");
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--quiet", "--release", "-p", "fewest-cli"])
        .current_dir(workspace());
    assert!(cargo.status()?.success(), "the command did not build");

    let (source, rival) = (folder.join("rival.cpp"), folder.join("rival"));
    fs::write(&source, include_str!("rival.cpp"))?;
    let compiled = Command::new("c++")
        .args(["-std=c++17", "-O2", "-o"])
        .args([&rival, &source])
        .status();
    assert!(
        compiled.is_ok_and(|status| status.success()),
        "the rival needs a C++ compiler named `c++`"
    );
    Ok(Programs {
        ours: target.join("release/fewest"),
        rival,
    })
}

pub fn run(choice: &Choice) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (programs, file) = (build(folder.path())?, folder.path().join("input.txt"));
    let (mut ratios, mut memory) = (Vec::new(), String::new());

    println!("### File to answer, ten million numbers\n");
    println!(
        "| Puzzle | Shape | C++ | `fewest` | Lead | With a route |\n|---|---|--:|--:|--:|--:|"
    );
    for &kind in Kind::ALL {
        let mut peaks = Vec::new();
        for shape in choice.shapes(kind) {
            let positions = write_input(kind, shape, &file)?;
            if RACED.contains(&shape.name()) {
                ratios.push(race_on(&programs, kind, shape, &file)?);
            }
            let solve = [
                programs.ours.as_os_str(),
                "solve".as_ref(),
                kind.name().as_ref(),
                file.as_os_str(),
            ];
            let text = fs::metadata(&file)?.len();
            let each_position = |peak: u64| {
                (
                    peak.saturating_sub(text) as f64 / positions as f64,
                    shape.name(),
                )
            };
            let both =
                peak::of(&solve)?.zip(peak::of(&[&solve[..], &["--json".as_ref()]].concat())?);
            peaks.extend(both.map(|(bare, route)| [each_position(bare), each_position(route)]));
        }
        let most = |column: usize| {
            peaks
                .iter()
                .map(|peak| peak[column])
                .max_by(|one, other| one.0.total_cmp(&other.0))
        };
        if let Some((bare, route)) = most(0).zip(most(1)) {
            memory += &format!(
                "| `{kind}` | {:.1} ({}) | {:.1} ({}) |\n",
                bare.0, bare.1, route.0, route.1
            );
        }
    }
    if !ratios.is_empty() {
        println!(
            "\n- Mean {}, worst {}",
            times(geometric_mean(&ratios)),
            times(least(ratios))
        );
    }
    println!("\n### Peak memory beyond the text, in bytes a position, on the hungriest shape\n");
    println!("| Puzzle | Answer | With a route |\n|---|--:|--:|\n{memory}");
    Ok(())
}

fn write_input(kind: Kind, shape: &Shape, file: &Path) -> io::Result<usize> {
    let puzzle = shape
        .generate(
            if kind == Kind::Chutes {
                3162
            } else {
                10_000_000
            },
            1,
        )
        .unwrap();
    let mut out = BufWriter::new(File::create(file)?);
    writeln!(out, "{}", text::write(&puzzle, Layout::Counted))?;
    out.flush()?;
    Ok(puzzle.positions())
}

fn race_on(programs: &Programs, kind: Kind, shape: &Shape, file: &Path) -> io::Result<f64> {
    let run_ours = || {
        Command::new(&programs.ours)
            .args(["solve", kind.name()])
            .arg(file)
            .output()
            .unwrap()
            .stdout
    };
    let run_rival = || {
        Command::new(&programs.rival)
            .arg(kind.name())
            .stdin(File::open(file).unwrap())
            .output()
            .unwrap()
            .stdout
    };
    let (first, answer) = once(run_rival);
    assert!(
        !answer.is_empty() && run_ours() == answer,
        "{kind} {}",
        shape.name()
    );
    let [ours, rival] = race([&mut || drop(run_ours()), &mut || {
        // A run of many seconds is steady enough without repeats.
        if first < 3.0 {
            run_rival();
        }
    }]);
    let rival = if first < 3.0 { rival } else { first };

    // What `--path` adds to the command's work, printing aside.
    let input = fs::read_to_string(file)?;
    let read = || text::read(&input, Rules::standard(kind), &text::Options::default()).unwrap();
    let [bare, route] = race([&mut || _ = read()[0].fewest_moves(), &mut || {
        _ = read()[0].shortest_route()
    }]);

    let columns = [
        duration(rival),
        duration(ours),
        times(rival / ours),
        times(route / bare),
    ];
    println!("| `{kind}` | {} | {} |", shape.name(), columns.join(" | "));
    Ok(rival / ours)
}
