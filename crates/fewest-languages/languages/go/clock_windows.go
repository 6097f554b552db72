package main

import fewestTime "time"

// Elapsed time stands in, as protocol.rs allows.
func fewestCPUTime() int64 { return fewestTime.Now().UnixNano() }
