//! C++ as it is on a Mac, where `g++` is Clang with its own library.

use std::{env, fs, process::Command};

use crate::folder::{Folder, outcome};

const CLANG: &str = "clang++ -stdlib=libc++";

/// The exit status and the report, unless there is no such compiler and this is not CI.
fn check(source: &str) -> Option<(i32, String)> {
    let probe = format!("{CLANG} -E -xc++ -include cstddef /dev/null");
    let probe = Command::new("sh").args(["-c", &probe]).output().unwrap();
    if !probe.status.success() && env::var_os("CI").is_none() {
        return None;
    }
    let folder = Folder::new();
    folder.save("zero.cpp", source);
    let path = folder.path_with("g++", &format!("exec {CLANG} \"$@\""));
    let mut command = folder.command(&["check", "zero.cpp", "--puzzle", "find-zero"]);
    Some(outcome(&command.env("PATH", path).output().unwrap()))
}

#[test]
fn the_names_that_only_gccs_library_has_are_supplied() {
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../fewest-judge/tests/solutions/accepted/find-zero.deep-lambda.cpp"
    );
    let source = fs::read_to_string(fixture).unwrap();
    assert!(source.contains("__gcd(") && source.contains("__lg("));
    let source = format!("#include <bits/stdc++.h>\n#include <regex>\n{source}");
    if let Some((status, text)) = check(&source) {
        assert_eq!(status, 0, "{text}");
    }
}

#[test]
fn what_only_gcc_compiles_is_explained() {
    for (source, advice) in [
        (
            "bool canReach(vector<int>& arr, int n) {\n  int dp[n] = {0};\n  return dp[0];\n}",
            "`vector<int> dp(n, 0);`",
        ),
        (
            "#include <ext/pb_ds/assoc_container.hpp>\nbool canReach(vector<int>&, int);",
            "only with GCC's library",
        ),
    ] {
        if let Some((status, text)) = check(source) {
            assert!(status == 1 && text.contains(advice), "{text}");
        }
    }
}
