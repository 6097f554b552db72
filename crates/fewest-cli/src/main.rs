//! The `fewest` binary. The Python package's command calls the same function.

fn main() -> std::process::ExitCode {
    fewest_cli::run(std::env::args_os()).into()
}
