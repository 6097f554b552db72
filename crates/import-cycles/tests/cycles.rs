//! Runs the check on small crates.

use std::{fs, process::Command};

/// The cycles that it names. It fails exactly if there is one.
fn cycles(files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut check = Command::new(env!("CARGO_BIN_EXE_import-cycles"));
    let output = check.arg(folder.path().join(files[0].0)).output().unwrap();
    let cycles: Vec<_> = String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| Some(line.split_once("import cycle: ")?.1.to_owned()))
        .collect();
    assert_eq!(output.status.success(), cycles.is_empty(), "{output:?}");
    cycles
}

/// `b` imports `a`, and `a` has this text.
fn with_a(text: &str) -> Vec<String> {
    cycles(&[
        ("lib.rs", "mod a; mod b; pub use b::{B as Renamed, make};"),
        ("a.rs", &format!("pub struct A; {text}")),
        ("b.rs", "use crate::a::A; pub struct B; pub fn make() {}"),
    ])
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    for text in [
        "use crate::Renamed;",
        "use super::{b::{self}};",
        "use super::*; fn f(_: Renamed) {}",
        "use crate::b::*;",
        "fn f() { crate::make() }",
        "fn f() { use crate::make; }",
        "fn f() { println!(\"{:?}\", [super::make()]) }",
        "macro_rules! m { () => { $crate::b::made_by_a_macro() } }",
        "#[cfg(not(test))] mod inner { type T = Vec<super::super::Renamed>; }",
    ] {
        assert_eq!(with_a(text), ["a -> b -> a"], "{text}");
    }
}

#[test]
fn tests_variables_and_other_crates_make_no_cycle() {
    for text in [
        "#[cfg(test)] mod tests { use crate::Renamed; }",
        "#[cfg(all(test, unix))] use crate::b;",
        "#[test] fn t() { crate::make() }",
        "impl A { #[cfg(test)] fn f() { crate::make() } }",
        "use super::*; fn f(b: u8) -> Vec<u8> { vec![b] }",
        "use other::{b, other}; fn f() { b::make(); other() }",
        "/// See [`crate::Renamed`].\nfn f() {}",
    ] {
        assert_eq!(with_a(text), [""; 0], "{text}");
    }
}

#[test]
fn descendants_count_at_every_level_and_behind_a_stated_path() {
    let found = cycles(&[
        ("src/lib.rs", "#[path = \"../far/mod.rs\"] mod outer;"),
        (
            "far/mod.rs",
            "mod a; mod b; #[cfg_attr(unix, path = \"unix.rs\")] mod c; use a::deep::*;",
        ),
        ("far/a.rs", "pub mod deep;"),
        ("far/a/deep.rs", "pub struct A(crate::outer::b::B);"),
        ("far/b/mod.rs", "pub struct B(super::c::C);"),
        ("far/unix.rs", "pub struct C(Box<super::A>);"),
    ]);
    assert_eq!(found, ["outer::a -> outer::b -> outer::c -> outer::a"]);
}
