//! What a toolchain needs of a machine, and so all that its processes are given.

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
        imports: Imports::of(&[]),
        build_cache: None,
    };
}

impl Imports {
    pub const fn of(extensions: &'static [&'static str]) -> Self {
        Self {
            extensions,
            implied: "",
            packages: None,
        }
    }
}
