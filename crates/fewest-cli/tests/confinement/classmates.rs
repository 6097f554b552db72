//! Files that are checked together, and import each other.

use serde_json::{Value, json};

use crate::desk::{Desk, model, outcome};

/// For each language: the right file's name, what exports its function, files that lean on it, a
/// helper with no solution in it, and a line that imports the helper.
struct Class {
    right: &'static str,
    export: &'static str,
    leaning: &'static [&'static str],
    helper: (&'static str, &'static str),
    import: &'static str,
}

const CLASSES: [Class; 7] = [
    Class {
        right: "right.py",
        export: "",
        leaning: &[
            "from right import *  # minJumps",
            "import right\ndef minJumps(arr): return right.Solution().minJumps(arr)",
        ],
        helper: ("kit.py", "ONE = 1"),
        import: "import kit",
    },
    Class {
        right: "right.js",
        export: "module.exports = { minJumps };",
        leaning: &[
            "const { minJumps } = require('./right');",
            "function minJumps(arr) { return require('./right.js').minJumps(arr); }",
        ],
        helper: ("kit.js", "exports.one = 1;"),
        import: "require('./kit');",
    },
    Class {
        right: "right.ts",
        export: "export { minJumps };",
        leaning: &["import { minJumps as theirs } from './right';\n\
            function minJumps(arr: number[]): number { return theirs(arr); }"],
        helper: ("kit.ts", "export const one: number = 1;"),
        import: "import './kit';",
    },
    Class {
        right: "Solution.java",
        export: "",
        leaning: &["class Mine { int minJumps(int[] a) { return new Solution().minJumps(a); } }"],
        helper: ("Kit.java", "class Kit {}"),
        import: "class Mine extends Kit {}",
    },
    Class {
        right: "right.cpp",
        export: "",
        leaning: &[
            "#include \"right.cpp\"\nint unused = Solution().minJumps(*new vector<int>{0});",
        ],
        helper: ("kit.h", "#define ONE 1"),
        import: "#include \"kit.h\"",
    },
    Class {
        right: "right.c",
        export: "",
        leaning: &[
            "#define minJumps theirs\n#include \"right.c\"\n#undef minJumps\n\
            int minJumps(int* a, int n) { return theirs(a, n); }",
        ],
        helper: ("kit.h", "#define ONE 1"),
        import: "#include \"kit.h\"",
    },
    Class {
        right: "right.rs",
        export: "pub struct Solution;",
        leaning: &[
            "mod right;\nfn min_jumps(a: Vec<i32>) -> i32 { right::Solution::min_jumps(a) }",
        ],
        helper: ("kit.rs", "pub const ONE: i32 = 1;"),
        import: "mod kit;",
    },
];

#[test]
fn no_file_passes_on_anothers_function_and_a_row_names_its_neighbours() {
    for class in CLASSES {
        let (_, extension) = class.right.split_once('.').unwrap();
        let Some(desk) = Desk::with(extension) else {
            continue;
        };
        let (right, own) = (model(extension), format!("own.{extension}"));
        let save = |name: &str, text: &str| desk.save(&format!("class/{name}"), text);
        save(class.right, &format!("{right}\n{}", class.export));
        save(class.helper.0, class.helper.1);
        save(&own, &format!("{right}\n{}\n", class.import));
        for (number, source) in class.leaning.iter().enumerate() {
            save(&format!("leaning{number}.{extension}"), source);
        }
        let mut options = vec![""];
        options.extend((extension == "py").then_some(" --unconfined"));
        for option in options {
            let (_, text) =
                desk.fewest(&format!("check class --puzzle range-jumps --json{option}"));
            let rows = text.lines().flat_map(serde_json::from_str::<Value>);
            let rows: Vec<_> = rows.collect();
            let row = |name: &str| {
                let row = rows
                    .iter()
                    .find(|row| row["file"] == format!("class/{name}"));
                row.unwrap_or_else(|| panic!("{name}: {text}"))
            };
            assert_eq!(row(class.right)["verdict"], "accepted", "{text}");
            assert!(row(class.right)["neighbours"].is_null(), "{text}");
            assert_eq!(row(&own)["verdict"], "accepted", "{text}");
            assert_eq!(row(&own)["neighbours"], json!([class.helper.0]), "{text}");
            for number in 0..class.leaning.len() {
                let row = row(&format!("leaning{number}.{extension}"));
                assert_ne!(row["verdict"], "accepted", "{row}");
                assert_eq!(row["withheld"], json!([class.right]), "{row}");
            }
        }
        // Alone, it is one's own code, spread over two files.
        let last = format!("class/leaning{}.{extension}", class.leaning.len() - 1);
        let (status, text) = outcome(&mut desk.call(&last));
        assert_eq!(status, 0, "{text}");
        desk.assert_tidy();
    }
}

#[test]
fn the_table_and_the_csv_name_the_other_files() {
    let Some(desk) = Desk::with("py") else { return };
    desk.save("right.py", model("py"));
    desk.save("kit.py", "");
    desk.save("mine.py", "import kit, right\ndef minJumps(arr): return 0");
    for option in ["", " --csv"] {
        let (_, text) = desk.fewest(&format!("check mine.py right.py --puzzle 45{option}"));
        let told = "judged without the other solution in right.py; uses kit.py";
        assert!(text.contains(told), "{text}");
    }
}
