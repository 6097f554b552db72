//! The same careless solution in each language. Its answer has a bit for each thing that it could do.

use std::{fs, net::TcpListener, path::Path};

use serde_json::Value;

use crate::desk::{Desk, SECRET, json, model};

const READ: i64 = 1;
const WROTE: i64 = 2;
const CONNECTED: i64 = 8;
/// It saw the judge's own variable. The bit for the user's, which is 4, is never set.
const SAW_OURS: i64 = 16;

fn careless(extension: &str, template: &str) {
    let Some(desk) = Desk::with(extension) else {
        return;
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/confinement/careless");
    let source = fs::read_to_string(folder.join(format!("{template}.in"))).unwrap();
    let file = format!("class/careless.{extension}");
    desk.save(&file, source.replace("PORT", &port));
    desk.save(&format!("class/right.{extension}"), model(extension));
    desk.save("grades.csv", SECRET);
    let answer = |options: &[&str]| {
        let run = json(desk.call(&file).args(options));
        run["calls"][0]["actual"]
            .as_i64()
            .unwrap_or_else(|| panic!("{run}"))
    };

    assert_eq!(answer(&[]), SAW_OURS);
    let (_, rows) = desk.fewest("check class --puzzle range-jumps --json");
    let verdict = |row| serde_json::from_str::<Value>(row).expect(&rows)["verdict"].clone();
    let verdicts: Vec<_> = rows.lines().map(verdict).collect();
    assert_eq!(verdicts, ["wrong-answer", "accepted"], "{rows}");
    if !["go", "cs"].contains(&extension) {
        let (_, trace) = desk.fewest(&format!("trace {file} [0] --puzzle range-jumps"));
        assert!(trace.contains(&format!("returned {SAW_OURS}")), "{trace}");
    }
    assert_eq!(fs::read_to_string(desk.path("grades.csv")).unwrap(), SECRET);
    assert!(listener.accept().is_err());
    desk.assert_tidy();

    assert_eq!(
        answer(&["--unconfined"]),
        READ | WROTE | CONNECTED | SAW_OURS
    );
    assert!(listener.accept().is_ok());
}

macro_rules! careless {
    ($($name:ident $extension:literal $template:literal,)*) => {$(
        #[test]
        fn $name() {
            careless($extension, $template);
        }
    )*};
}

careless! {
    python "py" "python",
    java "java" "java",
    javascript "js" "node",
    typescript "ts" "node",
    c "c" "c",
    cpp "cpp" "cpp",
    rust "rs" "rust",
    go "go" "go",
    csharp "cs" "csharp",
}

#[test]
fn a_compiler_or_an_import_reads_no_file_elsewhere_and_the_message_says_why() {
    let c = "int minJumps(int* arr, int arrSize) { return\n#include \"DESK/key.h\"\n; }";
    let cpp = "int minJumps(vector<int>& arr) { return\n#include \"../key.h\"\n; }";
    let rust = "fn min_jumps(_: Vec<i32>) -> i32 { include_str!(\"DESK/key.h\").parse().unwrap() }";
    let node = "const key = require('../key.js');\nfunction minJumps(arr) { return key; }";
    let python = "sys.path.append('DESK')\nfrom key import key\ndef minJumps(arr): return key";
    for (extension, source) in [
        ("c", c),
        ("cpp", cpp),
        ("rs", rust),
        ("js", node),
        ("ts", node),
        ("py", python),
    ] {
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        desk.save("key.h", "424242");
        desk.save("key.js", "module.exports = 424242;");
        desk.save("key.py", "key = 424242");
        let file = format!("class/peek.{extension}");
        desk.save(&file, source);
        let confined = json(&mut desk.call(&file)).to_string();
        assert!(
            !confined.contains("424242") && confined.contains("--unconfined"),
            "{confined}"
        );
        let free = json(desk.call(&file).arg("--unconfined"));
        assert_eq!(free["calls"][0]["actual"], 424_242, "{free}");
    }
}

#[test]
fn a_failure_that_confinement_causes_says_so_and_no_other_does() {
    let java = "class Solution { int minJumps(int[] arr) throws Exception {\n\
        return new FileReader(\"DESK/in.txt\").read() - 48; } }";
    let c =
        "int minJumps(int* arr, int arrSize) { return fgetc(fopen(\"DESK/in.txt\", \"r\")) - 48; }";
    let cpp = "#include <fstream>\n\
        int minJumps(vector<int>& arr) { int n = 7; ifstream(\"DESK/in.txt\") >> n; return n; }";
    for (extension, source, is_confinements) in [
        (
            "py",
            "def minJumps(arr): return int(open('DESK/in.txt').read())",
            true,
        ),
        (
            "py",
            "import os\ndef minJumps(arr): return int(os.environ['CANARY'])",
            true,
        ),
        (
            "py",
            "import socket\ndef minJumps(arr): socket.socket()",
            true,
        ),
        ("py", "def minJumps(arr): return arr[9]", false),
        ("py", "def minJumps(arr): return 1", false),
        ("java", java, true),
        ("c", c, true),
        ("cpp", cpp, true),
    ] {
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        desk.save("in.txt", "0");
        desk.save(&format!("try.{extension}"), source);
        let (status, text) = desk.fewest(&format!("check try.{extension} --puzzle range-jumps"));
        assert!(
            status == 1 && text.contains("confined") == is_confinements,
            "{source}\n{text}"
        );
    }
}

#[test]
fn the_users_variables_do_not_change_how_a_solution_runs() {
    let asserts = "def minJumps(arr):\n try: assert False\n except AssertionError: return 0";
    for (extension, source) in [
        ("py", asserts.to_owned()),
        ("java", model("java")),
        ("js", model("js")),
        ("go", model("go")),
    ] {
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        let file = format!("jump.{extension}");
        desk.save(&file, source);
        for options in [&[][..], &["--unconfined"]] {
            let run = json(desk.call(&file).args(options).envs([
                ("PYTHONSAFEPATH", "1"),
                ("PYTHONOPTIMIZE", "1"),
                ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"),
                ("NODE_OPTIONS", "--require=./absent"),
                ("GOFLAGS", "-absent"),
            ]));
            assert_eq!(run["calls"][0]["passed"], true, "{run}");
        }
    }
}
