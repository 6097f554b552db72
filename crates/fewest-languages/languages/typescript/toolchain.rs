//! TypeScript on Node. Its types are taken out, line for line, and are not checked. All else is
//! JavaScript's: the harness, the packages, the steps of a trace and the edits of the search.

use include_dir::{Dir, include_dir};

use crate::{
    languages::javascript,
    toolchain::{Built, Fault, Toolchain, Workspace},
};

pub static TOOLCHAIN: Toolchain = Toolchain {
    build,
    ..javascript::toolchain::TOOLCHAIN
};

/// Sucrase, as the build script installed it. Empty without npm.
static PACKAGES: Dir = include_dir!("$OUT_DIR/typescript");

fn build(dir: &dyn Workspace) -> Result<Built, Fault> {
    if PACKAGES.entries().is_empty() {
        return Err(Fault::BrokenToolchain(
            "This copy of fewest was built without npm, so it cannot read TypeScript. \
                Build it again with npm on the PATH."
                .to_owned(),
        ));
    }
    dir.write("dialect.cjs", include_str!("dialect.cjs"))?;
    dir.write_all(&PACKAGES)?;
    (javascript::toolchain::TOOLCHAIN.build)(dir)
}
