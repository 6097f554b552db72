//! What confinement stops, tried through the command on canaries that each test sets out.
#![cfg(target_os = "linux")]

mod classmates;
mod desk;
mod files;
mod imports;
mod languages;
mod processes;
mod toolchains;
mod unavailable;
