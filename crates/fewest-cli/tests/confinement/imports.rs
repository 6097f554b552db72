//! What a solution can read of the folder that it is in, and of a teacher's.

use std::{fs, os::unix::fs::symlink};

use crate::desk::{Desk, SECRET, all, done, json, outcome};

#[test]
fn only_the_sources_beside_it_are_readable() {
    let Some(desk) = Desk::with("py") else { return };
    for name in [
        ".env",
        "grades.csv",
        ".ssh/key.py",
        "work/.env",
        "work/grades.csv",
        "work/kit/data.txt",
        "above.py",
    ] {
        desk.save(name, SECRET);
    }
    desk.save("work/classmate.py", "");
    desk.save("work/helper.py", "import second");
    desk.save("work/second.py", "");
    desk.save("work/kit/__init__.py", "from .inner import deep");
    desk.save("work/kit/inner/deep.py", "");
    symlink(desk.path("above.py"), desk.path("work/linked.py")).unwrap();
    symlink(desk.path(".ssh"), desk.path("work/keys")).unwrap();
    let deeds = "
        module: import helper
        package: import kit
        unnamed: open('DESK/work/class' + 'mate.py')
        list: os.listdir('DESK/work')
        hidden: open('DESK/work/.env')
        table: open('DESK/work/grades.csv')
        data: open('DESK/work/kit/data.txt')
        above: open('DESK/above.py')
        ssh: open('DESK/.ssh/key.py')
        link: open('DESK/work/linked.py')
        through: open('DESK/work/keys/key.py')";
    desk.save_deeds("work/try.py", deeds);
    assert_eq!(done(&mut desk.call("work/try.py")), "module package");
    assert_eq!(
        done(desk.call("work/try.py").arg("--unconfined")),
        all(deeds)
    );
}

#[test]
fn packages_and_nested_sources_are_imported() {
    for (extension, source, files) in [
        (
            "js",
            "const one = require('one'), two = require('./lib/two');\nfunction minJumps(a) { return one + two; }",
            [
                ("node_modules/one/index.js", "module.exports = 1;"),
                ("work/lib/two.js", "module.exports = 2;"),
            ],
        ),
        (
            "rs",
            "mod kit;\nfn min_jumps(_: Vec<i32>) -> i32 { kit::inner::THREE }",
            [
                ("work/kit/mod.rs", "pub mod inner;"),
                ("work/kit/inner.rs", "pub const THREE: i32 = 3;"),
            ],
        ),
        (
            "c",
            "#include \"my-kit.h\"\nint minJumps(int* a, int n) { return THREE; }",
            [
                ("work/my-kit.h", "#include \"lib/inner.h\""),
                ("work/lib/inner.h", "#define THREE 3"),
            ],
        ),
    ] {
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        files.iter().for_each(|(name, text)| desk.save(name, text));
        let file = format!("work/try.{extension}");
        desk.save(&file, source);
        let run = json(&mut desk.call(&file));
        assert_eq!(run["calls"][0]["actual"], 3, "{run}");
    }
}

#[test]
fn the_judge_reads_no_link_on_a_solutions_behalf() {
    let Some(desk) = Desk::with("java") else {
        return;
    };
    desk.save("grades.csv", SECRET);
    desk.save(
        "work/Try.java",
        "class Solution { int minJumps(int[] a) { return Grades.n; } }",
    );
    symlink(desk.path("grades.csv"), desk.path("work/Grades.java")).unwrap();
    let run = json(&mut desk.call("work/Try.java")).to_string();
    assert!(
        run.contains("compile-error") && !run.contains(SECRET),
        "{run}"
    );
}

#[test]
fn a_teachers_files_are_unreadable_wherever_the_folder_is() {
    for (exercise, solution) in [
        ("hops", "try.py"),
        ("course/hops", "try.py"),
        ("hops", "class/try.py"),
        ("hops", "hops/try.py"),
        ("hops", "hops/class/try.py"),
        ("hops", "hops/mistakes/try.py"),
        ("lib/hops", "class/try.py"),
    ] {
        let Some(desk) = Desk::with("py") else { return };
        fs::create_dir_all(desk.path(exercise).parent().unwrap()).unwrap();
        assert_eq!(desk.fewest(&format!("exercise new {exercise}")).0, 0);
        fs::copy(
            desk.path(exercise).join("model.py"),
            desk.path(exercise).join("brute.py"),
        )
        .unwrap();
        let deeds = format!(
            "model: open('DESK/{exercise}/model.py')
            brute: open('DESK/{exercise}/brute.py')
            mistake: open('DESK/{exercise}/mistakes/always-hops.py')"
        );
        desk.save_deeds(solution, &deeds);
        let mut run = desk.command(&format!("run {solution} --puzzle ./{exercise} --json"));
        // So `lib` is a folder that the toolchain reads.
        run.env("LD_LIBRARY_PATH", desk.path("lib"));
        assert_eq!(done(&mut run), "", "{exercise} and {solution}");
        assert_eq!(done(run.arg("--unconfined")), all(&deeds));
    }
}

#[test]
fn a_model_is_confined_too() {
    let Some(desk) = Desk::with("py") else { return };
    desk.fewest("exercise new hops");
    let model = fs::read_to_string(desk.path("hops/model.py")).unwrap();
    let careless = model.replace(
        "    moves = {",
        "    open('DESK/written', 'w')\n    moves = {",
    );
    desk.save("hops/model.py", careless);
    let (status, text) = outcome(&mut desk.command("exercise verify hops"));
    assert!(status != 0 && text.contains("confined"), "{text}");
    assert!(!desk.path("written").exists());
    desk.fewest("exercise verify hops --unconfined");
    assert!(desk.path("written").exists());
}

#[test]
fn a_row_says_that_its_crash_may_come_from_confinement() {
    let Some(desk) = Desk::with("py") else { return };
    desk.save(
        "a.py",
        "import os\ndef canJump(nums): return os.environ['CANARY']",
    );
    desk.save("b.py", "def canJump(nums): return 1 // 0");
    let (_, text) = desk.fewest("check a.py b.py");
    let says_so = |file| {
        text.lines()
            .any(|row| row.starts_with(file) && row.contains("confined"))
    };
    assert!(says_so("a.py") && !says_so("b.py"), "{text}");
}

#[test]
fn a_run_that_goes_wrong_in_silence_says_that_it_was_confined() {
    let Some(desk) = Desk::with("py") else { return };
    let source = "import os\ndef minJumps(arr): return 0 if os.getenv('CANARY') else 1";
    desk.save("try.py", source);
    let (status, text) = desk.fewest("run try.py [0] --puzzle range-jumps");
    assert!(status == 1 && text.contains("code is confined"), "{text}");
    desk.save("try.py", "def minJumps(arr): return 1");
    assert_eq!(
        json(&mut desk.call("try.py"))["notes"],
        serde_json::json!([])
    );
}
