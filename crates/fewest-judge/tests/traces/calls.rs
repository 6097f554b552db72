//! Refusals, cancelling and a teacher's exercise.

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use fewest_judge::{
    Cancel, Error, Input, Judge, Language, Machine, Submission, Trace,
    host::{Build, Host},
};
use fewest_languages::toolchain::{Mode, Order};
use serde_json::json;

use super::judge;

type Test = fn(Language);

pub const ALL: [(&str, &str, Test); 13] = [
    ("lengths.py", "python", a_run_is_whole_up_to_the_most_steps),
    ("unparsed.cpp", "cpp", a_file_is_built_without_steps_once),
    ("refusals.py", "python", what_cannot_be_traced_is_refused),
    ("teacher.py", "python", a_teachers_exercise_is_traced),
    ("teacher.js", "js", a_teachers_exercise_is_traced),
    ("teacher.java", "java", a_teachers_exercise_is_traced),
    ("teacher.cpp", "cpp", a_teachers_exercise_is_traced),
    ("teacher.rs", "rust", a_teachers_exercise_is_traced),
    ("cancel.py", "python", cancelling_leaves_no_process),
    ("cancel.js", "js", cancelling_leaves_no_process),
    ("cancel.java", "java", cancelling_leaves_no_process),
    ("cancel.cpp", "cpp", cancelling_leaves_no_process),
    ("cancel.rs", "rust", cancelling_leaves_no_process),
];

fn range_jumps(language: Language, source: &str) -> Submission {
    Submission::new(&"range-jumps".parse().unwrap(), language, source)
}

fn what_cannot_be_traced_is_refused(python: Language) {
    let submission = range_jumps(python, "def jump(nums):\n    return 0");
    let trace = |array| judge().trace(&submission, &Input::Array(array), &Cancel::new());
    assert!(trace(vec![1; Trace::MAX_POSITIONS]).is_ok());
    let too_large = trace(vec![1; Trace::MAX_POSITIONS + 1]);
    assert!(matches!(too_large, Err(Error::TooLargeToTrace(401))));
    assert!(matches!(
        trace(vec![-1]),
        Err(Error::Exercise(fewest_judge::ExerciseError::OutsideLimits(
            _
        )))
    ));
    // `jump` is promised a route.
    assert!(matches!(
        trace(vec![0, 0]),
        Err(Error::Exercise(fewest_judge::ExerciseError::OutsideLimits(
            _
        )))
    ));
}

/// The lengths are round those at which a run is recorded in another way.
fn a_run_is_whole_up_to_the_most_steps(python: Language) {
    for length in [399, 400, 401, 402, 1999, 2000, 2001, 3999, 4000, 4001, 5020] {
        let passes = length - 2;
        let source = format!("def minJumps(a):\n for i in range({passes}): a = a\n return 0");
        let submission = range_jumps(python, &source);
        let trace = judge().trace(&submission, &Input::Array(vec![0]), &Cancel::new());
        let steps = trace.unwrap().steps;
        let skipped: usize = steps.iter().map(|step| step.skipped).sum();
        assert_eq!(steps.len(), length.min(Trace::MAX_STEPS));
        assert_eq!(steps.len() + skipped, length);
        assert_eq!(steps[steps.len() - 1].line, 3);
    }
}

/// This machine, with a note of each build.
struct Logged(Machine, Arc<Mutex<Vec<Mode>>>);

impl Host for Logged {
    fn require(&self, language: Language) -> Result<(), Error> {
        self.0.require(language)
    }

    fn build(
        &self,
        language: Language,
        order: Order,
        cancel: &Cancel,
    ) -> Result<Result<Box<dyn Build>, String>, Error> {
        self.1.lock().unwrap().push(order.mode);
        self.0.build(language, order, cancel)
    }

    fn confines(&self, language: Language, cancel: &Cancel) -> Result<bool, Error> {
        self.0.confines(language, cancel)
    }

    fn now(&self) -> Duration {
        self.0.now()
    }
}

fn a_file_is_built_without_steps_once(cpp: Language) {
    let source = "#define BEGIN {\nint minJumps(vector<int>& a) BEGIN\n return 0;\n}";
    let modes = Arc::default();
    let judge = Judge::new(Logged(Machine::new(), Arc::clone(&modes)));
    let trace = judge.trace(
        &range_jumps(cpp, source),
        &Input::Array(vec![0]),
        &Cancel::new(),
    );
    assert!(trace.unwrap().passed());
    let mut modes = modes.lock().unwrap();
    modes.retain(|&mode| mode != Mode::Traced);
    assert_eq!(*modes, [Mode::Optimised]);
}

const PICK: &str = r#"version = 1
title = "Pick"
function = "pick"
returns = "string"
random_cases = 10
examples = [{ arguments = [["ab", "b"], true] }]

[[parameters]]
name = "words"
type = "string[]"
length = [1, 3]
width = [1, 2]
alphabet = "ab"

[[parameters]]
name = "last"
type = "bool"
"#;

fn a_teachers_exercise_is_traced(language: Language) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("exercise.toml", PICK),
        ("statement.md", "Return the first or the last word."),
        ("model.py", "def pick(words, last): return words[-last]"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let exercise = fewest_judge::folder::load(&judge(), folder.path(), &Cancel::new()).unwrap();
    let starter = Submission::new(
        &exercise,
        language,
        &language.worksheet(&exercise, &exercise.name),
    );
    let trace = judge().trace(&starter, &exercise.examples()[0].input, &Cancel::new());
    let trace = json!(trace.unwrap());
    assert_eq!(trace["steps"].as_array().unwrap().len(), 1);
    assert_eq!(trace["steps"][0]["function"], "pick");
    let arguments = json!({"words": ["ab", "b"], "last": true});
    assert_eq!(trace["steps"][0]["variables"], arguments);
    assert_eq!(trace["ending"], json!({"returned": ""}));
    assert_eq!(trace["expected"], "b");
}

/// The solution leaves a mark in its working folder, and waits.
fn cancelling_leaves_no_process(language: Language) {
    let called = format!("called-{language}-{}", std::process::id());
    let marked = || {
        let mut folders = fs::read_dir(std::env::temp_dir()).unwrap().flatten();
        folders.find(|folder| folder.path().join(&called).exists())
    };
    let source = match language.name() {
        "python" => "import time\ndef minJumps(a):\n open(CALLED, 'w')\n time.sleep(999)",
        "javascript" => {
            "function minJumps(a) {\n require('fs').mkdirSync(CALLED);\n\
             Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);\n}"
        }
        "java" => {
            "import java.nio.file.*;\nclass Solution { int minJumps(int[] a) throws Exception {\n\
             Files.createFile(Path.of(CALLED));\n\
             for (;;) Thread.sleep(999000);\n} }"
        }
        "cpp" => {
            "#include <unistd.h>\nint minJumps(vector<int>& a) {\n\
             fopen(CALLED, \"w\");\n for (;;) pause();\n}"
        }
        _ => {
            "fn min_jumps(a: &[i32]) -> i32 {\n\
             std::fs::create_dir(CALLED);\n\
             loop { std::thread::park() }\n}"
        }
    };
    let submission = range_jumps(language, &source.replace("CALLED", &format!("{called:?}")));
    let cancel = Cancel::new();
    let (working, outcome) = thread::scope(|scope| {
        let trace = scope.spawn(|| judge().trace(&submission, &Input::Array(vec![0]), &cancel));
        while marked().is_none() && !trace.is_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        let working = marked();
        cancel.cancel();
        (working, trace.join().unwrap())
    });
    assert!(matches!(outcome, Err(Error::Cancelled)), "{outcome:?}");

    let working = working.unwrap().path();
    assert!(!working.exists());
    // A process that has been killed takes a moment to go.
    let has_gone = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        !is_in_use(&working)
    });
    assert!(has_gone);
}

fn is_in_use(folder: &Path) -> bool {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut folders = processes.filter_map(|it| fs::read_link(it.path().join("cwd")).ok());
    folders.any(|it| it.to_string_lossy().starts_with(&*folder.to_string_lossy()))
}
