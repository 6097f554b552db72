//! `fewest studio` as a process and as a server. The page is tested in a browser, by Playwright.

#![cfg(unix)]

mod checks;
mod exercises;
mod guards;
mod server;
mod steps;
mod work;
