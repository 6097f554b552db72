//! A policy as Landlock's rules.

use std::io;

use landlock::{
    ABI, Access, AccessFs, AccessNet, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd,
    Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, make_bitflags,
};

use crate::confinement::policy::Policy;

/// The first that keeps signals in. An older one is refused, and not used for what it has.
const NEEDED: ABI = ABI::V6;

/// No links, pipes, sockets or devices, which the judge could later trip over.
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    Execute | ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | RemoveFile
        | RemoveDir | Refer
});

pub fn rules(policy: &Policy) -> io::Result<RulesetCreated> {
    let rules = deny_all().map_err(|_| {
        io::Error::other("this kernel's Landlock is missing, turned off or older than Linux 6.12's")
    })?;
    allow(rules, policy).map_err(io::Error::other)
}

fn deny_all() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(NEEDED))?
        .handle_access(AccessNet::from_all(NEEDED))?
        .scope(Scope::from_all(NEEDED))?
        .create()
}

fn allow(mut rules: RulesetCreated, policy: &Policy) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(NEEDED);
    let mut paths = vec![("/dev/null".as_ref(), WRITE)];
    paths.extend(policy.readable.iter().map(|path| (path.as_path(), read)));
    paths.extend(policy.writable.iter().map(|path| (path.as_path(), WRITE)));
    for (path, mut access) in paths {
        if !path.is_dir() {
            access &= AccessFs::from_file(NEEDED);
        }
        // What has gone since the policy was made needs no rule.
        if let Ok(opened) = PathFd::new(path) {
            rules = rules.add_rule(PathBeneath::new(opened, access))?;
        }
    }
    Ok(rules)
}
