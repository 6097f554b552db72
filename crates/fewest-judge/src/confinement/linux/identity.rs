//! Giving up what a privileged user could do in spite of the rules.

use std::io;

use rustix::{
    io::Errno,
    process::{Uid, geteuid, getuid},
    thread::{
        CapabilitiesSecureBits, CapabilitySet, CapabilitySets, capabilities,
        configure_capability_in_ambient_set, set_capabilities, set_capabilities_secure_bits,
        set_thread_res_uid,
    },
};

/// From here on, by the number of a process, ids are in a range that systemd leaves unused.
const FIRST_SPARE_USER: u32 = 0x7000_0000;

/// The kernel does not limit root's processes, so root's thread becomes a user that nobody else
/// is. It keeps the right to pass over files' modes, so that it still reaches root's toolchains
/// and its own folder. Landlock holds regardless.
pub fn give_up_privileges(unique: u32) -> io::Result<()> {
    let mut kept = CapabilitySet::empty();
    if getuid().is_root() || geteuid().is_root() {
        kept = CapabilitySet::DAC_OVERRIDE;
        become_user(Uid::from_raw(FIRST_SPARE_USER + unique)).map_err(|_| {
            io::Error::other(
                "root lacks the capabilities to become another user here, which an ordinary user \
                 would not need",
            )
        })?;
    }
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: kept,
    };
    set_capabilities(None, sets)?;
    if !kept.is_empty() {
        configure_capability_in_ambient_set(kept, true)?;
    }
    Ok(())
}

fn become_user(user: Uid) -> Result<(), Errno> {
    // The judge has to be able to end that user's processes, and to remove their files.
    let needed = CapabilitySet::KILL | CapabilitySet::DAC_OVERRIDE;
    if !capabilities(None)?.effective.contains(needed) {
        return Err(Errno::PERM);
    }
    set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
    match set_thread_res_uid(user, user, user) {
        // A rootless container has no such user, and the kernel does limit its root.
        Err(Errno::INVAL) => Ok(()),
        changed => changed,
    }
}
