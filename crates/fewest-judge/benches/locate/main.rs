//! How often the search finds the faulty line, and how long it takes. Arguments filter by batch
//! or file name.
//!
//! Each folder here is a batch of wrong solutions, written by a model that had not seen the list
//! of edits. Its `bugs.tsv` has the same model's labels. Every repair is judged again from its text.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Instant,
};

use fewest_judge::{Cancel, Judge, Language, Machine, Repair, Submission, Verdict};

struct Sample {
    path: PathBuf,
    /// `1`, `2` or `idea`.
    bugs: String,
    kind: String,
    lines: Vec<usize>,
}

struct Outcome {
    language: Language,
    is_mended: bool,
    /// The repair changes a line that the labels name, or the one beside it.
    is_as_labelled: bool,
    is_accepted: bool,
    seconds: f64,
}

fn judge() -> Judge {
    Judge::new(Machine::new())
}

fn main() -> ExitCode {
    let filters: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let mut are_all_accepted = true;
    for batch in [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    ] {
        let mut samples = samples(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("benches/locate")
                .join(batch),
        );
        samples.retain(|it| {
            let name = format!("{batch}/{}", it.path.file_name().unwrap().display());
            filters.iter().all(|filter| name.contains(filter))
        });
        let results: Vec<_> = samples.iter().map(|it| (it, locate(it))).collect();
        are_all_accepted &= results.iter().all(|(_, it)| it.is_accepted == it.is_mended);
        if !results.is_empty() {
            print_shares(batch, &results);
        }
    }
    if are_all_accepted {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn samples(batch: &Path) -> Vec<Sample> {
    let labels = fs::read_to_string(batch.join("bugs.tsv")).unwrap();
    let sample = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        Sample {
            path: batch.join(cells[0]),
            bugs: cells[1].to_owned(),
            kind: cells[2].to_owned(),
            lines: cells[3]
                .split(',')
                .filter_map(|it| it.trim().parse().ok())
                .collect(),
        }
    };
    labels.lines().skip(1).map(sample).collect()
}

fn locate(sample: &Sample) -> Outcome {
    let name = sample.path.file_name().unwrap().to_str().unwrap();
    let exercise = name.split('.').next().unwrap().parse().unwrap();
    let language = name.rsplit('.').next().unwrap().parse().unwrap();
    let submission = |source: &str| Submission::new(&exercise, language, source);

    let started = Instant::now();
    let search = judge()
        .locate(
            &submission(&fs::read_to_string(&sample.path).unwrap()),
            &Cancel::new(),
        )
        .unwrap();
    let seconds = started.elapsed().as_secs_f64();

    let is_accepted = search.repair().is_some_and(|repair| {
        let report = judge()
            .check(&submission(&repair.source), &Cancel::new(), |_| {})
            .unwrap();
        matches!(report.verdict, Verdict::Accepted { .. })
    });
    let lines = search.repair().map_or(&[][..], |it| &it.lines);
    let finding = match search.reason() {
        Some(reason) => reason.to_owned(),
        None if is_accepted => {
            let changes = search.repair().into_iter().flat_map(Repair::changes);
            let changes: Vec<_> = changes.map(ToString::to_string).collect();
            format!("labelled {:?}; {}", sample.lines, changes.join("; "))
        }
        None => "THE REPAIR IS NOT ACCEPTED".to_owned(),
    };
    let is_as_labelled = lines
        .iter()
        .any(|line| sample.lines.iter().any(|it| it.abs_diff(*line) <= 1));
    let mark = if is_as_labelled { ' ' } else { '!' };
    println!(
        "{mark} {name:<36} {:<9} {seconds:>5.1} s  {finding}",
        sample.kind
    );
    Outcome {
        language,
        is_mended: search.repair().is_some(),
        is_as_labelled,
        is_accepted,
        seconds,
    }
}

fn print_shares(batch: &str, results: &[(&Sample, Outcome)]) {
    let mut groups: BTreeMap<(u8, &str), Vec<&Outcome>> = BTreeMap::new();
    for (sample, outcome) in results {
        let one_bug = (sample.bugs == "1").then_some((2, "one bug"));
        let keys = [(0, outcome.language.title()), (1, &sample.kind), (3, "all")];
        for key in keys.into_iter().chain(one_bug) {
            groups.entry(key).or_default().push(outcome);
        }
    }
    println!("\n{batch:<12} files  located  at the label  median  longest");
    for ((_, name), mut group) in groups {
        group.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        let share = |holds: fn(&Outcome) -> bool| {
            100.0 * group.iter().filter(|it| holds(it)).count() as f64 / group.len() as f64
        };
        println!(
            "{name:<12} {:>5} {:>7.0}% {:>12.0}% {:>5.1} s {:>6.1} s",
            group.len(),
            share(|it| it.is_accepted),
            share(|it| it.is_as_labelled),
            group[group.len() / 2].seconds,
            group[group.len() - 1].seconds,
        );
    }
    println!();
}
