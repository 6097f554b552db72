//! What a toolchain needs of a machine, and so all that its processes are given.

use fewest_exercises::text::pattern;

use crate::source::{declared_names, without_comment_lines};

pub struct Needs {
    /// Arguments at which the first tool, or a version manager's stand-in for it, tells where it is.
    pub question: &'static [&'static str],
    /// A pattern for the parts of that answer. Its groups are `program`, which is run from then on;
    /// `installed`, a path within the installation; `read`, a further path to read; and `variable`.
    pub answer: &'static str,
    /// What is read within the folder that the tools are installed in. That folder is known by the
    /// first of these, and a tool that is found in it is not asked.
    pub parts: &'static [&'static str],
    /// Other programs that the tools start.
    pub helpers: &'static [&'static str],
    /// `NAME=value` is set, and `NAME` passes on the user's own.
    pub variables: &'static [&'static str],
    /// The user's variables that list folders to search, which are passed on and can be read.
    pub search_paths: &'static [&'static str],
    pub imports: Imports,
    pub build_cache: Option<BuildCache>,
}

/// What a solution can import from the folder that it is in.
pub struct Imports {
    pub extensions: &'static [&'static str],
    /// A pattern for how code asks for another file. Its group `file` holds names of files, and
    /// `class` a name that stands for a file unless the code declares it.
    pub request: &'static str,
    /// The stem of a file that the harness imports on the solution's behalf.
    pub implied: &'static str,
    /// The name of a folder of installed packages, beside the solution or above it.
    pub packages: Option<&'static str>,
}

/// A folder in which a compiler keeps the standard library that it has built.
pub struct BuildCache {
    /// It tells the compiler where that is.
    pub variable: &'static str,
    /// The parts of a command that builds what most solutions use.
    pub warm_up: &'static [&'static str],
}

impl Needs {
    pub const NONE: Self = Self {
        question: &[],
        answer: "",
        parts: &[],
        helpers: &[],
        variables: &[],
        search_paths: &[],
        imports: Imports::of(&[], ""),
        build_cache: None,
    };
}

impl Imports {
    pub const fn of(extensions: &'static [&'static str], request: &'static str) -> Self {
        Self {
            extensions,
            request,
            implied: "",
            packages: None,
        }
    }

    /// The names of the files that the code asks for, with spaces between.
    pub fn named_in(&self, code: &str) -> String {
        let (code, request) = (without_comment_lines(code), pattern(self.request));
        let own = declared_names(&code);
        let is_own = |class: &str| own.iter().any(|&(name, _)| name == class);
        let names = request.captures_iter(&code).filter_map(|found| {
            let class = found.name("class").filter(|class| !is_own(class.as_str()));
            Some(found.name("file").or(class)?.as_str())
        });
        names.collect::<Vec<_>>().join(" ")
    }
}
