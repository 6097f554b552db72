//! C# on .NET. The SDK's compiler is called by itself, which takes a fifth of what a project does.

use std::{ffi::OsStr, ffi::OsString, path::Path, path::PathBuf};

use fewest_exercises::{limits::MEMORY_BYTES, text::pattern};

use crate::{
    needs::Needs,
    toolchain::{Built, Fault, Mode, Replay, Toolchain, Workspace, install},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    tools: &[&["dotnet"]],
    needs: NEEDS,
    install_advice: install!(
        "the .NET SDK, 8 or later",
        linux: "from https://dot.net",
        macos: "brew install dotnet",
        windows: "winget install Microsoft.DotNet.SDK.10"
    ),
    has_heap_flag: true,
    optimises: true,
    unchecked_note: None,
    build: |dir| build(dir, dir.mode()),
    locate_crash: Some(locate_crash),
};

const NEEDS: Needs = Needs {
    question: &["--list-sdks"],
    answer: r"\[(?<installed>.+)\]",
    parts: &["host/fxr", "sdk", "shared"],
    // The first would map a file larger than any that may be written, and the second make pipes.
    variables: &[
        "DOTNET_EnableWriteXorExecute=0",
        "DOTNET_EnableDiagnostics=0",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
    ],
    ..Needs::NONE
};

/// The parts of the runtime that a solution may use, after `System.`.
const ASSEMBLIES: &str = "Private.CoreLib Runtime Collections Collections.Concurrent \
    Collections.Immutable Collections.NonGeneric Collections.Specialized ComponentModel \
    ComponentModel.Primitives Console Diagnostics.StackTrace Linq Memory \
    Numerics.Vectors ObjectModel Runtime.InteropServices Runtime.Numerics Text.RegularExpressions Threading";

/// On Windows this would change the code page of the learner's console, and fail without one.
const UTF8_OUTPUT: &str = if cfg!(windows) { "" } else { "-utf8output" };

/// A version of the SDK or of the runtime, and its folder.
struct Installed {
    version: String,
    folder: PathBuf,
}

/// The newest in one of `dotnet`'s lists, whose lines are `NAME VERSION [FOLDER]`.
fn newest(dir: &dyn Workspace, list: &str, name: &str) -> Result<Installed, Fault> {
    let (Ok(said) | Err(said)) = dir.run(&format!("dotnet --list-{list}"), &[])?;
    let line = pattern(&format!(r"(?m)^{name} ?(\d\S*) \[(.*)\]"));
    let installed = line.captures_iter(&said).last().map(|found| Installed {
        version: found[1].to_owned(),
        folder: Path::new(&found[2]).join(&found[1]),
    });
    installed.ok_or_else(|| {
        Fault::BrokenToolchain(format!(
            "`dotnet --list-{list}` names none that can be used.\n{said}"
        ))
    })
}

fn build(dir: &dyn Workspace, mode: Mode) -> Result<Built, Fault> {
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
        Mode::Search => (
            "program",
            "-optimize- Search.cs",
            &["dotnet", "program.dll"],
        ),
        Mode::Traced => ("program", "-optimize- Trace.cs", &["dotnet", "program.dll"]),
        _ => ("program", "-optimize+", &["dotnet", "program.dll"]),
    };
    dir.write("solution.cs", dir.code())?;
    dir.write("Harness.cs", include_str!("Harness.cs"))?;
    dir.write("Search.cs", include_str!("Search.cs"))?;
    dir.write("Trace.cs", include_str!("Trace.cs"))?;
    dir.write(
        format!("{name}.runtimeconfig.json"),
        settings(&runtime.version),
    )?;

    let options = format!(
        "-nologo -noconfig -nostdlib {UTF8_OUTPUT} -codepage:65001 -warn:0 \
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
        return Ok(Built::Ready(command));
    };
    let errors = pattern(r"\.cs\((\d+),(\d+)\)").replace_all(&errors, ".cs:$1:$2");
    Ok(Built::Failed(
        errors
            .lines()
            .take(mode.errors_wanted(5))
            .collect::<Vec<_>>()
            .join("\n"),
    ))
}

/// Optimised code may give a line near the right one, so the crash is replayed without that.
fn locate_crash(dir: &dyn Workspace, replay: Replay) -> Result<Option<String>, Fault> {
    dir.write("frames.log", "")?;
    if dir.has("unoptimised.dll") || matches!(build(dir, Mode::Unoptimised)?, Built::Ready(_)) {
        replay(&["dotnet", "unoptimised.dll"])?;
    }
    let frames = dir.read("frames.log".as_ref()).unwrap_or_default();
    Ok(Some(frames.trim_start().to_owned()))
}

/// With no tiers, a call takes the same time whenever it comes.
fn settings(version: &str) -> String {
    let options = serde_json::json!({
        "framework": { "name": "Microsoft.NETCore.App", "version": version },
        "configProperties": {
            "System.GC.Concurrent": false,
            "System.GC.HeapHardLimit": MEMORY_BYTES,
            "System.Globalization.Invariant": true,
            "System.Runtime.TieredCompilation": false,
        },
    });
    serde_json::json!({ "runtimeOptions": options }).to_string()
}
