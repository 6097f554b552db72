//go:build unix

package main

import fewestSyscall "syscall"

// The CPU time of the process, in nanoseconds.
func fewestCPUTime() int64 {
	var usage fewestSyscall.Rusage
	fewestSyscall.Getrusage(fewestSyscall.RUSAGE_SELF, &usage)
	return usage.Utime.Nano() + usage.Stime.Nano()
}
