package main

import fewestTime "time"

// Elapsed time stands in, as fewest-check's protocol.rs allows.
func fewestCPUTime() int64 { return fewestTime.Now().UnixNano() }
