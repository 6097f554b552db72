//! macOS: a policy as a profile for `sandbox-exec`.

use std::{
    ffi::OsString,
    io,
    process::{Child, Command},
};

use super::policy::Policy;

pub const REMEDY: &str = "run fewest outside any other sandbox, or on Linux 6.12 or later";

/// What every process needs in order to start. The last rule that fits a call decides it.
const BASE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
"#;

const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))\n";

pub fn shell(policy: &Policy) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(arguments(policy)).arg("/bin/sh");
    command
}

/// The system has a limit for each user already.
pub fn task_limit() -> io::Result<Option<usize>> {
    Ok(None)
}

pub fn spawn(command: &mut Command, _: &Policy, _group: u32) -> io::Result<Child> {
    command.spawn()
}

/// Paths go in as parameters, so that no name can be taken for a rule.
fn arguments(policy: &Policy) -> Vec<OsString> {
    let (mut arguments, mut profile) = (Vec::new(), BASE.to_owned());
    for (kind, paths, operations) in [
        ("READ", &policy.readable, ""),
        ("WRITE", &policy.writable, " file-write* file-link"),
    ] {
        for (index, path) in paths.iter().enumerate() {
            let name = format!("{kind}{index}");
            profile += &format!(
                "(allow file-read* file-map-executable{operations} (subpath (param \"{name}\")))\n"
            );
            let value = [name.as_ref(), "=".as_ref(), path.as_os_str()];
            arguments.extend(["-D".into(), OsString::from_iter(value)]);
        }
    }
    profile += NO_LINKS;
    arguments.extend(["-p".into(), profile.into()]);
    arguments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_stay_out_of_the_profile() {
        let awkward = "/a \")) (allow default) ;";
        let policy = Policy {
            readable: vec![awkward.into()],
            writable: vec!["/own".into()],
            ..Policy::default()
        };
        let rules = "(allow file-read* file-map-executable (subpath (param \"READ0\")))\n\
            (allow file-read* file-map-executable file-write* file-link (subpath (param \"WRITE0\")))\n";
        let (read, profile) = (format!("READ0={awkward}"), [BASE, rules, NO_LINKS].concat());
        let command = shell(&policy);
        assert_eq!(
            command.get_args().collect::<Vec<_>>(),
            ["-D", &read, "-D", "WRITE0=/own", "-p", &profile, "/bin/sh"]
        );
    }

    #[test]
    fn nothing_has_a_network() {
        assert!(BASE.contains("(deny default)") && !BASE.contains("network"));
    }
}
