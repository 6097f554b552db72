//! The speed race: `cargo bench -p fewest`. It prints Markdown tables, and checks every answer.
//!
//! Words after `--` choose a part: `solvers`, `patterns`, `process`, `multiples` or `counting`;
//! a puzzle; or shapes.
//! `--chart FILE` says where to draw the solvers' ratios.

mod chart;
mod counting;
mod multiples;
mod patterns;
mod peak;
mod process;
mod rivals;
mod solvers;
mod timing;

use std::{env, fs, io, path::PathBuf};

use fewest::{Kind, Shape};

const PARTS: [&str; 5] = ["solvers", "patterns", "process", "multiples", "counting"];

/// The words on the command line. Naming nothing of one sort chooses all of that sort.
struct Choice(Vec<String>);

impl Choice {
    fn has<'a>(&self, name: &str, mut sort: impl Iterator<Item = &'a str>) -> bool {
        let named = |name: &str| self.0.iter().any(|word| word == name);
        named(name) || !sort.any(named)
    }

    fn has_part(&self, part: &str) -> bool {
        self.has(part, PARTS.into_iter())
    }

    fn shapes(&self, kind: Kind) -> impl Iterator<Item = &'static Shape> {
        let every_shape = || {
            Kind::ALL
                .iter()
                .flat_map(|kind| kind.shapes())
                .map(Shape::name)
        };
        let has_kind = self.has(kind.name(), Kind::ALL.iter().map(|kind| kind.name()));
        kind.shapes()
            .iter()
            .filter(move |shape| has_kind && self.has(shape.name(), every_shape()))
    }
}

fn main() -> io::Result<()> {
    let mut words: Vec<String> = env::args().skip(1).collect();
    if words.first().is_some_and(|word| word == peak::FLAG) {
        return peak::report(&words[1..]);
    }
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if words.extract_if(.., |word| word == "--bench").count() == 0 {
        return Ok(());
    }
    let chart_file = match words.iter().skip_while(|&word| word != "--chart").nth(1) {
        Some(file) => workspace().join(file),
        None => PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("speed.svg"),
    };

    let choice = Choice(words);
    if choice.has_part("solvers") {
        let results: Vec<_> = Kind::ALL
            .iter()
            .filter_map(|&kind| solvers::run(kind, choice.shapes(kind)))
            .collect();
        fs::write(&chart_file, chart::draw(&results))?;
        eprintln!("chart: {}", chart_file.display());
    }
    if choice.has_part("patterns") {
        patterns::run();
    }
    if choice.has_part("process") {
        process::run(&choice)?;
    }
    if choice.has_part("multiples") {
        multiples::run();
    }
    if choice.has_part("counting") {
        counting::run();
    }
    Ok(())
}

fn workspace() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}
