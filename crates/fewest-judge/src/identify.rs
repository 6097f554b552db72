//! Which exercise a source file is for, and which entry points it defines.

use regex_lite::Regex;

use crate::{Error, Exercise};

const HEADER_VERSION: &str = "1";

pub fn header(exercise: Exercise) -> String {
    format!("fewest v{HEADER_VERSION}: {exercise}")
}

impl Exercise {
    /// The exercise that a solution is for: by the starter's header, or else by the name of
    /// the function that it defines. One pass over the source for each known name.
    ///
    /// # Errors
    ///
    /// [`Error::Ambiguous`] where several exercises share that name, [`Error::Unidentified`]
    /// where there is none, and [`Error::NewerHeader`] or [`Error::UnknownExercise`] for a
    /// header that this release did not write.
    ///
    /// ```
    /// use fewest_judge::Exercise;
    ///
    /// assert_eq!(Exercise::identify("def jump(nums): ...")?.name(), "range-jumps");
    /// assert!(Exercise::identify("def minJumps(arr): ...").is_err());
    /// # Ok::<(), fewest_judge::Error>(())
    /// ```
    pub fn identify(source: &str) -> Result<Self, Error> {
        if let Some(header) = pattern(r"(?:#|//) *fewest v(\d+): *([\w-]+)").captures(source) {
            if &header[1] != HEADER_VERSION {
                return Err(Error::NewerHeader(header[1].to_owned()));
            }
            return header[2].parse();
        }
        let code = without_comment_lines(source);
        // The longest name tells the most: `jump` beside `minJumps` may be a helper.
        let entry = Self::all()
            .flat_map(|exercise| exercise.0.entries)
            .filter(|entry| entry.spellings().iter().any(|name| defines(&code, name)))
            .max_by_key(|entry| entry.name.len())
            .ok_or(Error::Unidentified)?;
        let exercises: Vec<_> = Self::all()
            .filter(|exercise| exercise.0.entries.iter().any(|own| own.name == entry.name))
            .collect();
        match exercises[..] {
            [exercise] => Ok(exercise),
            _ => Err(Error::Ambiguous {
                entry: entry.name.to_owned(),
                exercises,
            }),
        }
    }
}

/// Whether `code` defines a function called `name`, in any of the languages.
fn defines(code: &str, name: &str) -> bool {
    let keyword = format!(r"\b(def|fn|function)\s+{name}\b");
    let braced = format!(r"\b{name}\s*\([^()]*\)[\w\s,.]*\{{");
    let assigned = format!(r"\b{name}\s*[=:]\s*(function\b|lambda\b|(\w+|\([^()]*\))\s*=>)");
    code.contains(name) && pattern(&format!("{keyword}|{braced}|{assigned}")).is_match(code)
}

/// The source less its lines that are plainly comments.
pub fn without_comment_lines(source: &str) -> String {
    let is_comment = |line: &&str| {
        ["# ", "//"]
            .iter()
            .any(|m| line.trim_start().starts_with(m))
    };
    source
        .lines()
        .filter(|line| !is_comment(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Compiles one of the judge's own regular expressions.
pub fn pattern(expression: &str) -> Regex {
    Regex::new(expression).expect("the judge's patterns are valid")
}
