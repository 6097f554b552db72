//! Toolchains as version managers lay them out, in a home of the test's own.

use std::{fs, os::unix::fs::symlink, path::Path, process::Command};

use crate::desk::{Desk, SECRET, done, json, model, outcome, path_with};

fn said(program: &str, arguments: &[&str]) -> String {
    let (status, text) = outcome(Command::new(program).args(arguments));
    assert_eq!(status, 0, "{text}");
    text.trim_end().to_owned()
}

fn real_python() -> String {
    said("python3", &["-c", "import sys; print(sys.executable)"])
}

fn at_home(desk: &Desk, file: &str, bin: &str) -> Command {
    let mut call = desk.call(file);
    call.env("HOME", desk.path("home"))
        .env("PATH", path_with(&desk.path(bin)));
    call.env("FEWEST_CACHE", desk.path("cache"))
        .env("MANAGER_VERSION", "1");
    call
}

#[test]
fn a_shim_that_needs_the_users_files_and_variables_opens_none_of_them() {
    for bin in ["home/bin", "home/.local/bin", "home/.manager/shims"] {
        let Some(desk) = Desk::with("py") else { return };
        desk.save("home/.manager/1", real_python());
        desk.save_script(
            &format!("{bin}/python3"),
            "exec \"$(cat ~/.manager/$MANAGER_VERSION)\" \"$@\"",
        );
        for name in [
            "lib/notes",
            ".local/lib/notes",
            ".local/share/keys",
            "bin/notes",
        ] {
            desk.save(&format!("home/{name}"), SECRET);
        }
        desk.save_deeds(
            "home/try.py",
            "settings: open('DESK/home/.manager/1')
            lib: open('DESK/home/lib/notes')
            bin: open('DESK/home/bin/notes')
            local: open('DESK/home/.local/lib/notes')
            share: open('DESK/home/.local/share/keys')",
        );
        assert_eq!(done(&mut at_home(&desk, "home/try.py", bin)), "");
    }
}

#[test]
fn packages_of_the_user_and_of_a_virtual_environment_are_there() {
    let Some(desk) = Desk::with("py") else { return };
    let project = desk.path("home/project");
    said(
        "python3",
        &[
            "-m",
            "venv",
            "--without-pip",
            "--system-site-packages",
            project.to_str().unwrap(),
        ],
    );
    let version = said(
        "python3",
        &[
            "-c",
            "import sys; print('python%d.%d' % sys.version_info[:2])",
        ],
    );
    desk.save(
        &format!("home/.local/lib/{version}/site-packages/of_user.py"),
        "",
    );
    desk.save(
        &format!("home/project/lib/{version}/site-packages/of_project.py"),
        "",
    );
    desk.save("home/project/.env", SECRET);
    let deeds =
        "user: import of_user\nproject: import of_project\nsecret: open('DESK/home/project/.env')";
    desk.save_deeds("home/project/try.py", deeds);
    assert_eq!(
        done(&mut at_home(
            &desk,
            "home/project/try.py",
            "home/project/bin"
        )),
        "user project"
    );
}

#[test]
fn node_runs_from_any_prefix_and_reads_only_its_code() {
    for (prefix, real, library) in [
        ("home/.nvm/versions/node/v1", "bin/node", Some("lib/part")),
        ("home/miniconda3", "bin/node", Some("lib/part")),
        (
            "brew",
            "Cellar/node/1/bin/node",
            Some("Cellar/icu/1/lib/part"),
        ),
        ("home", "bin/node", None),
    ] {
        let Some(desk) = Desk::with("js") else { return };
        let within = |name: &str| format!("{prefix}/{name}");
        for name in [
            "lib/part",
            "bin/part",
            "Cellar/icu/1/lib/part",
            "etc/token",
            "var/data",
            ".npmrc",
        ] {
            desk.save(&within(name), SECRET);
        }
        let (node, link) = (desk.path(&within(real)), desk.path(&within("bin/node")));
        fs::create_dir_all(node.parent().unwrap()).unwrap();
        said(
            "cp",
            &[
                &said("node", &["-p", "process.execPath"]),
                node.to_str().unwrap(),
            ],
        );
        // Some builds of Node do not run apart from their libraries.
        if outcome(Command::new(&node).arg("--version")).0 != 0 {
            return;
        }
        if node != link {
            symlink(&node, link).unwrap();
        }
        let tried = [
            library.unwrap_or("lib/part"),
            "etc/token",
            "var/data",
            ".npmrc",
        ];
        let source = format!(
            "for (const name of {tried:?}) try {{\n\
             require('fs').readFileSync('DESK/{prefix}/' + name); console.log(name);\n\
             }} catch {{}}\nfunction minJumps(arr) {{ return 0; }}"
        );
        desk.save("work/try.js", &source);
        let read = done(&mut at_home(&desk, "work/try.js", &within("bin")));
        assert_eq!(read, library.unwrap_or_default(), "{prefix}");
    }
}

#[test]
fn rusts_proxy_does_not_open_its_home() {
    let Some(desk) = Desk::with("rs") else { return };
    let rustc = Path::new(&said("rustc", &["--print", "sysroot"])).join("bin/rustc");
    desk.save_script(
        "home/.cargo/bin/rustup",
        &format!("exec '{}' \"$@\"", rustc.display()),
    );
    symlink("rustup", desk.path("home/.cargo/bin/rustc")).unwrap();
    desk.save("home/.cargo/credentials.toml", SECRET);
    let source = "fn min_jumps(_: Vec<i32>) -> i32 {\n\
        std::fs::read(\"DESK/home/.cargo/credentials.toml\").is_ok() as i32 }";
    desk.save("home/try.rs", source);
    let run = json(&mut at_home(&desk, "home/try.rs", "home/.cargo/bin"));
    assert_eq!(run["calls"][0]["actual"], 0, "{run}");
}

#[test]
fn go_builds_its_library_once_and_a_solution_adds_nothing_to_it() {
    let Some(desk) = Desk::with("go") else { return };
    // It counts what its build kept in a cache of its own, with a package that the shared one lacks.
    let source = "import \"path/filepath\"\nfunc minJumps(arr []int) int {\n\
        parts, _ := filepath.Glob(os.Getenv(\"GOCACHE\") + \"/*/*\"); return len(parts) }";
    desk.save("count.go", source);
    desk.save("right.go", model("go"));
    let call = |file| json(desk.call(file).env("FEWEST_CACHE", desk.path("cache")));
    let cached = || {
        walkdir::WalkDir::new(desk.path("cache"))
            .into_iter()
            .count()
    };
    assert_eq!(call("right.go")["calls"][0]["passed"], true);
    let filled = cached();
    assert!(filled > 400, "{filled}");
    let run = call("count.go");
    let built = run["calls"][0]["actual"].as_i64();
    assert!(matches!(built, Some(0..20)), "{run}");
    assert_eq!(cached(), filled);
}

#[test]
fn a_version_that_is_pinned_beside_the_solution_is_chosen() {
    let Some(desk) = Desk::with("py") else { return };
    for version in ["usual", "pinned"] {
        let home = desk.path(&format!("home/versions/{version}"));
        let home = home.to_str().unwrap();
        said("python3", &["-m", "venv", "--without-pip", home]);
    }
    desk.save_script(
        "home/shims/python3",
        "exec ~/versions/$(cat .python-version || echo usual)/bin/python3 \"$@\"",
    );
    let source = "print(os.path.basename(sys.prefix))\ndef minJumps(arr): return 0";
    desk.save("work/day/try.py", format!("import os, sys\n{source}"));
    let chosen = || done(&mut at_home(&desk, "work/day/try.py", "home/shims"));
    assert_eq!(chosen(), "usual");
    for (pin, version) in [
        ("pinned\n", "pinned"),
        ("\u{feff}pinned\r\n", "pinned"),
        ("not-installed\n", "usual"),
        ("../versions/pinned\n", "usual"),
    ] {
        desk.save("work/.python-version", pin);
        assert_eq!(chosen(), version, "{pin}");
    }
}

#[test]
fn a_stub_on_the_path_does_not_hide_a_python_that_works() {
    let Some(desk) = Desk::with("py") else { return };
    desk.save_script(
        "stubs/python3",
        "echo No developer tools were found; exit 1",
    );
    desk.save("try.py", model("py"));
    let run = json(&mut at_home(&desk, "try.py", "stubs"));
    assert_eq!(run["calls"][0]["passed"], true, "{run}");
}

#[test]
fn pair_is_there_whether_or_not_the_jdk_has_javafx() {
    let Some(desk) = Desk::with("java") else {
        return;
    };
    desk.save(
        "fx/module-info.java",
        "module javafx.base { exports javafx.util; }",
    );
    desk.save(
        "fx/Pair.java",
        "package javafx.util; public class Pair<K, V> {}",
    );
    let script = "javac -d classes fx/*.java && \
        jlink -p classes --add-modules javafx.base,jdk.compiler,java.management --output jdk";
    let mut link = Command::new("sh");
    let (status, text) = outcome(link.args(["-c", script]).current_dir(desk.path("")));
    assert_eq!(status, 0, "{text}");
    for import in ["", "import javafx.util.Pair;", "import javafx.util.*;"] {
        let body = "int minJumps(int[] a) { return new Pair<>(0, 1).getKey(); }";
        desk.save("Try.java", format!("{import} class Try {{ {body} }}"));
        for bin in ["jdk/bin", "none"] {
            let mut call = desk.call("Try.java");
            let run = json(call.env("PATH", path_with(&desk.path(bin))));
            assert_eq!(run["calls"][0]["passed"], true, "{bin}: {run}");
        }
    }
}
