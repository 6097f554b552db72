//! C# on .NET. The SDK's compiler is called by itself, which takes a fifth of what a project does.

use std::{
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Error, Type,
    exercise::Stub,
    language::{Case, Runner, install},
    program::{Build, BuildDir, Mode},
    source::pattern,
};

pub static RUNNER: Runner = Runner {
    name: "csharp",
    title: "C#",
    extensions: &["cs"],
    comment: "//",
    tools: &[&["dotnet"]],
    install_advice: install!(
        "the .NET SDK, 8 or later",
        linux: "from https://dot.net",
        macos: "brew install dotnet",
        windows: "winget install Microsoft.DotNet.SDK.10"
    ),
    has_heap_flag: true,
    optimises: true,
    cases: &[Case::Pascal, Case::Camel, Case::Snake],
    keywords: "abstract as base bool break byte case catch char checked class const continue \
        decimal default delegate do double else enum event explicit extern false finally fixed \
        float for foreach goto if implicit in int interface internal is lock long namespace new \
        null object operator out override params private protected public readonly ref return \
        sbyte sealed short sizeof stackalloc static string struct switch this throw true try \
        typeof uint ulong unchecked unsafe ushort using virtual void volatile while",
    stub,
    build,
    advise,
    why_not_callable: |_, _| None,
    locate_crash: Some(locate_crash),
    grammar: None,
    tracer: None,
};

/// The parts of the runtime that a solution may use, after `System.`.
const ASSEMBLIES: &str = "Private.CoreLib Runtime Collections Collections.Concurrent \
    Collections.Immutable Collections.NonGeneric Collections.Specialized ComponentModel \
    ComponentModel.Primitives Console Diagnostics.StackTrace Linq Memory \
    Numerics.Vectors ObjectModel Runtime.InteropServices Runtime.Numerics Text.RegularExpressions Threading";

/// On Windows this would change the code page of the learner's console, and fail without one.
const UTF8_OUTPUT: &str = if cfg!(windows) { "" } else { "-utf8output" };

/// The type, and a value of it.
fn spell(kind: Type) -> (&'static str, &'static str) {
    match kind {
        Type::Int => ("int", "0"),
        Type::Bool => ("bool", "false"),
        Type::String => ("string", "\"\""),
        Type::Ints => ("int[]", "new int[0]"),
        Type::Strings => ("string[]", "new string[0]"),
        Type::Grid => ("int[][]", "new int[0][]"),
    }
}

fn stub(stub: &Stub) -> String {
    let parameters = stub.list(|name, kind| format!("{} {name}", spell(kind).0));
    let (function, (returns, value)) = (&stub.function, spell(stub.returns));
    format!(
        "public class Solution {{\n    public {returns} {function}({parameters}) {{\n        return {value};\n    }}\n}}\n"
    )
}

/// A version of the SDK or of the runtime, and its folder.
struct Installed {
    version: String,
    folder: PathBuf,
}

/// The newest in one of `dotnet`'s lists, whose lines are `NAME VERSION [FOLDER]`.
fn newest(dir: &BuildDir, list: &str, name: &str) -> Result<Installed, Error> {
    let (Ok(said) | Err(said)) = dir.run(&format!("dotnet --list-{list}"), &[])?;
    let line = pattern(&format!(r"(?m)^{name} ?(\d\S*) \[(.*)\]"));
    let installed = line.captures_iter(&said).last().map(|found| Installed {
        version: found[1].to_owned(),
        folder: Path::new(&found[2]).join(&found[1]),
    });
    installed.ok_or_else(|| Error::BrokenToolchain {
        language: dir.language(),
        message: format!("`dotnet --list-{list}` names none that can be used.\n{said}"),
    })
}

fn build(dir: &BuildDir, mode: Mode) -> Result<Build, Error> {
    let (sdk, runtime) = (
        newest(dir, "sdks", "")?,
        newest(dir, "runtimes", r"Microsoft\.NETCore\.App")?,
    );
    let (name, optimise, command): (_, _, &[_]) = match mode {
        Mode::Unoptimised => (
            "unoptimised",
            "-optimize- -define:FEWEST_UNOPTIMISED",
            &["dotnet", "unoptimised.dll"],
        ),
        _ => ("program", "-optimize+", &["dotnet", "program.dll"]),
    };
    dir.write("solution.cs", dir.code())?;
    dir.write("Harness.cs", include_str!("Harness.cs"))?;
    dir.write(
        format!("{name}.runtimeconfig.json"),
        settings(&runtime.version),
    )?;

    let options = format!(
        "-nologo -noconfig -nostdlib {UTF8_OUTPUT} -codepage:65001 -preferreduilang:en -warn:0 \
         -langversion:latest -unsafe -debug:embedded -define:ONLINE_JUDGE {optimise} \
         -main:Fewest.Harness -out:{name}.dll solution.cs Harness.cs"
    );
    let mut arguments = vec![sdk.folder.join("Roslyn/bincore/csc.dll").into_os_string()];
    arguments.extend(options.split_whitespace().map(OsString::from));
    arguments.extend(ASSEMBLIES.split_whitespace().map(|assembly| {
        let file = runtime.folder.join(format!("System.{assembly}.dll"));
        OsString::from_iter([OsStr::new("-r:"), file.as_os_str()])
    }));
    let arguments: Vec<_> = arguments.iter().map(OsString::as_os_str).collect();
    let Some(errors) = dir.compile("dotnet", &arguments)? else {
        return Ok(Build::Ready(command));
    };
    let errors = pattern(r"\.cs\((\d+),(\d+)\)").replace_all(&errors, ".cs:$1:$2");
    Ok(Build::Failed(
        errors.lines().take(5).collect::<Vec<_>>().join("\n"),
    ))
}

fn advise(code: &str, message: &str) -> Option<String> {
    let advice = if message.contains("CS0106") && !code.contains("class ") {
        "A method needs a class round it: `public class Solution { ... }`."
    } else if pattern(r"CS02(34|46).*'(Xunit|NUnit|VisualStudio|Newtonsoft)'").is_match(message) {
        "Only .NET's own library is here, with no packages."
    } else {
        return None;
    };
    Some(advice.to_owned())
}

/// Optimised code may give a line near the right one, so the crash is replayed without that.
fn locate_crash(
    dir: &BuildDir,
    replay: &dyn Fn(&[&str]) -> Result<(), Error>,
) -> Result<Option<String>, Error> {
    dir.write("frames.log", "")?;
    let is_built = dir.folder().join("unoptimised.dll").exists();
    if is_built || matches!(build(dir, Mode::Unoptimised)?, Build::Ready(_)) {
        replay(&["dotnet", "unoptimised.dll"])?;
    }
    let frames = fs::read_to_string(dir.folder().join("frames.log"))?;
    Ok(Some(frames.trim_start().to_owned()))
}

/// With no tiers, a call takes the same time whenever it comes.
fn settings(version: &str) -> String {
    let options = serde_json::json!({
        "framework": { "name": "Microsoft.NETCore.App", "version": version },
        "configProperties": {
            "System.GC.Concurrent": false,
            "System.GC.HeapHardLimit": crate::limits::MEMORY_BYTES,
            "System.Globalization.Invariant": true,
            "System.Runtime.TieredCompilation": false,
        },
    });
    serde_json::json!({ "runtimeOptions": options }).to_string()
}
