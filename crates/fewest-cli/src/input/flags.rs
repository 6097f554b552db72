//! The command line's name for each setting that the library's refusals mention.

use fewest::Setting;

pub fn flag(setting: Setting) -> String {
    match setting {
        Setting::Tiles => "--tiles N".into(),
        Setting::Format(format) => format!("--format {format}"),
        Setting::Method(method) => format!("--method {method}"),
        Setting::Header => "--header".into(),
        Setting::Die => "--die".into(),
        Setting::OffBoard => "--off-board".into(),
        Setting::Link => "--link".into(),
        Setting::NoSteps => "--no-steps".into(),
        Setting::Modulo => "--modulo".into(),
        Setting::Route => "`fewest solve --path`".into(),
        other => other.to_string(),
    }
}
