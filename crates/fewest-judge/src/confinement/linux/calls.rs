//! The system calls that reach outside a process's folder unseen by Landlock.

use std::{collections::BTreeMap, env::consts::ARCH};

use libc::{c_int, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::confinement::policy::Role;

/// Calls that are newer than `libc`. Their numbers are the same on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

const FS_IOC_FSSETXATTR: c_int = 0x401c_5820;

/// On x86-64, a call with this bit set is the same call by another number.
const X32: c_long = 0x4000_0000;

const ALWAYS: &[c_long] = &[
    // A process that stays in its group ends with it.
    libc::SYS_setsid,
    // These do the work of other calls, past this filter.
    libc::SYS_io_uring_setup,
    libc::SYS_open_by_handle_at,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    // What these make outlives a process, or belongs to another.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_ioprio_set,
    libc::SYS_setpriority,
    libc::SYS_syslog,
    // A filter cannot see a path, so these are denied in the process's own folder too.
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_utimensat,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

const MODES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
];

/// The bits of a socket's type that are not flags.
const SOCKET_TYPE: SeccompCmpOp = SeccompCmpOp::MaskedEq(0xf);

/// Each call with the tests of its arguments, any one of which denies it. With none it is denied.
type Denied = BTreeMap<c_long, Vec<SeccompRule>>;

pub fn restrict(role: Role, group: u32) -> Result<(), seccompiler::Error> {
    let mut denied = denied(role, group)?;
    if cfg!(target_arch = "x86_64") {
        let aliases: Vec<_> = denied.keys().map(|call| (call | X32, vec![])).collect();
        denied.extend(aliases);
    }
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let denied = denied.into_iter().collect();
    let filter = SeccompFilter::new(denied, SeccompAction::Allow, refusal, ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

fn denied(role: Role, group: u32) -> Result<Denied, BackendError> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let has = |argument, flag: c_int| when(argument, MaskedEq(flag.cast_unsigned().into()), flag);

    let mut denied: Denied = ALWAYS.iter().map(|&call| (call, vec![])).collect();
    if role != Role::Compiler {
        denied.extend(MODES.iter().map(|&call| (call, vec![])));
    }
    let flags = [libc::FS_IOC_SETFLAGS as c_int, FS_IOC_FSSETXATTR];
    denied.extend([
        (libc::SYS_setpgid, vec![when(1, Ne, group.cast_signed())?]),
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?]),
        (
            libc::SYS_ioctl,
            vec![when(1, Eq, flags[0])?, when(1, Eq, flags[1])?],
        ),
        // This would take room past the limit on a file's size.
        (
            libc::SYS_fallocate,
            vec![has(1, libc::FALLOC_FL_KEEP_SIZE)?],
        ),
        // A pair of streams serves as a pipe. A pair of any other kind can send to any address.
        (
            libc::SYS_socketpair,
            vec![
                when(0, Ne, libc::AF_UNIX)?,
                when(1, SOCKET_TYPE, libc::SOCK_DGRAM)?,
                when(1, SOCKET_TYPE, libc::SOCK_RAW)?,
            ],
        ),
        (libc::SYS_socket, vec![]),
        (libc::SYS_listen, vec![]),
    ]);
    Ok(denied)
}

fn when(argument: u8, test: SeccompCmpOp, value: c_int) -> Result<SeccompRule, BackendError> {
    let value = value.cast_unsigned().into();
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    SeccompRule::new(vec![condition])
}
