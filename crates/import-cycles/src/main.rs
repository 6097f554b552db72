//! Usage: `import-cycles crates/*/src/lib.rs`
//!
//! Fails if modules with one parent import each other in a circle, each taken with its descendants.
//! A name counts for the module that defines it, however it is re-exported. Test code is left out,
//! and so is a method call, since only the compiler knows where that leads.

mod module;
mod resolve;

use std::{collections::BTreeMap, env, error::Error, path::PathBuf, process::ExitCode};

use pathfinding::directed::bfs::bfs_loop;

use module::{Modules, Name};

/// For each module, the siblings that it imports, and one path by which it does so.
type Imports = BTreeMap<Name, BTreeMap<Name, String>>;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut status = ExitCode::SUCCESS;
    for root in env::args_os().skip(1).map(PathBuf::from) {
        let imports = between_siblings(&module::read(&root)?);
        for cycle in cycles(&imports) {
            let names: Vec<_> = cycle.iter().map(|name| name.join("::")).collect();
            println!("{}: import cycle: {}", root.display(), names.join(" -> "));
            for pair in cycle.windows(2) {
                println!("    {}", imports[pair[0]][pair[1]]);
            }
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn between_siblings(modules: &Modules) -> Imports {
    let mut imports = Imports::new();
    for (user, module) in modules {
        for path in &module.paths {
            for used in resolve::modules_used(modules, user, path) {
                let Some(fork) = user.iter().zip(&used).position(|(a, b)| a != b) else {
                    continue;
                };
                let siblings = imports.entry(user[..=fork].to_vec()).or_default();
                let example = format!("{} uses {}", user.join("::"), path.join("::"));
                siblings.entry(used[..=fork].to_vec()).or_insert(example);
            }
        }
    }
    imports
}

/// A shortest cycle through each module that is on one, unless an earlier cycle has named it.
fn cycles(imports: &Imports) -> Vec<Vec<&Name>> {
    let imported = |name: &&Name| imports.get(*name).into_iter().flat_map(BTreeMap::keys);
    let mut cycles: Vec<Vec<&Name>> = Vec::new();
    for name in imports.keys() {
        if !cycles.iter().any(|cycle| cycle.contains(&name)) {
            cycles.extend(bfs_loop(&name, imported));
        }
    }
    cycles
}
