//! The file that `--html` names.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use crate::failure::Failure;

/// A path at which a page destroys nothing.
pub struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    pub fn at(path: &'a Path) -> Result<Self, Failure> {
        // `--html board.csv` is an easy slip, and would otherwise destroy the input.
        if path.is_file() && !is_replaceable(path).unwrap_or(false) {
            return Err(Failure::refused(format_args!(
                "{} exists, and is not a page that fewest wrote; choose another name",
                path.display()
            )));
        }
        Ok(Self(path))
    }

    pub fn write(self, page: &str) -> Result<(), Failure> {
        let name = self.0.display();
        fs::write(self.0, page)
            .map_err(|error| Failure::refused(format_args!("cannot write {name}: {error}")))?;
        Ok(writeln!(
            io::stderr(),
            "wrote {name}; open it in a browser"
        )?)
    }
}

/// Whether the file is empty, or a page from an earlier run.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut head)?;
    let mark = r#"<meta name="generator" content="fewest "#;
    Ok(head.is_empty() || String::from_utf8_lossy(&head).contains(mark))
}
