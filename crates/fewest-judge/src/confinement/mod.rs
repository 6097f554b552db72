//! What a confined process may do, and how each system holds it to that.

// Its profile is tested on other systems too.
#[cfg(all(test, target_os = "linux"))]
#[expect(dead_code, reason = "only the profile is tested")]
mod macos;
pub mod neighbours;
#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "linux/mod.rs"
)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(
    not(any(
        all(
            target_os = "linux",
            any(target_arch = "x86_64", target_arch = "aarch64")
        ),
        target_os = "macos"
    )),
    path = "unsupported.rs"
)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows starts no shell"))]
mod os;
mod policy;
pub mod system;

pub use os::REMEDY;
#[cfg(unix)]
pub use os::{shell, spawn, task_limit};
pub use policy::{Policy, Role, without};
