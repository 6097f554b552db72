//! What the player's controls are called.

use fewest::{Method, Setting};

pub(super) fn of_method(method: Method) -> &'static str {
    match method {
        Method::Bfs => "Breadth-first",
        Method::Relaxation => "Relaxation",
        Method::Greedy => "Greedy",
        Method::ForwardDp => "Forward DP",
        Method::BackwardDp => "Backward DP",
        Method::BruteForce => "Brute force",
        _ => method.name(),
    }
}

pub(super) fn of_setting(setting: Setting) -> String {
    match setting {
        Setting::Tiles => "the Tiles field".into(),
        Setting::Format(format) => format!("Format “{format}”"),
        Setting::Header => "the text without its first line".into(),
        Setting::Method(method) => of_method(method).into(),
        Setting::Die => "the Die field".into(),
        Setting::OffBoard => "“Start off the board”".into(),
        Setting::Link => "“Jump to”".into(),
        Setting::NoSteps => "“No steps”".into(),
        Setting::Route => "`fewest solve` in a terminal".into(),
        other => other.to_string(),
    }
}
