//! Keeps `web/src/generated` equal to the Rust types that cross to the page. The files are
//! committed, because the page is built before this crate is.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use ts_rs::{Config, ExportError, TS};

use crate::{api, player, problem, work};

/// Each type brings along those that it mentions.
fn export(folder: &Path) -> Result<(), ExportError> {
    let config = Config::new().with_out_dir(folder).with_large_int("number");
    api::export(&config)?;
    problem::Problem::export_all(&config)?;
    player::TracePage::export_all(&config)?;
    player::Request::export_all(&config)?;
    player::Scene::export_all(&config)?;
    work::NewsRequest::export_all(&config)?;
    work::SaveRequest::export_all(&config)?;
    work::Saved::export_all(&config)?;
    work::News::export_all(&config)?;
    // The page imports them all from here.
    let files = contents(folder)
        .into_keys()
        .filter(|file| file != "index.ts");
    let lines = files.map(|file| format!("export * from \"./{}\";\n", file.replace(".ts", "")));
    Ok(fs::write(
        folder.join("index.ts"),
        String::from_iter(lines),
    )?)
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let read = |path: PathBuf| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let items = fs::read_dir(folder).unwrap().map(Result::unwrap);
    items
        .map(|it| (it.file_name().into_string().unwrap(), read(it.path())))
        .collect()
}

#[test]
fn the_generated_types_are_current() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/src/generated");
    if env::var_os("UPDATE_TYPES").is_some() {
        export(&committed).unwrap();
    }
    let fresh = tempfile::tempdir().unwrap();
    export(fresh.path()).unwrap();
    assert_eq!(
        contents(&committed),
        contents(fresh.path()),
        "run this test with UPDATE_TYPES=1, and delete the files of types that are gone"
    );
}
