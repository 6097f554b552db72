package main

import fewestTime "time"

// Elapsed time stands in, as src/protocol.rs allows.
func fewestCPUTime() int64 { return fewestTime.Now().UnixNano() }
