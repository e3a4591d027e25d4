//go:build !amd64 || purego

package lanes

// Available reports whether this processor can run a [Kernel].
func Available() bool { return false }

const unavailable = "lanes: no vector code in this build"

func narrow(*[81]vector) (dead, solved, stuck uint16)                        { panic(unavailable) }
func score(*[81]vector, *[144]vector, *vector)                               { panic(unavailable) }
func gather(*[81]vector, *[81]uint16, *vector)                               { panic(unavailable) }
func scatter(*[81]vector, *[81]uint16, *vector)                              { panic(unavailable) }
func readPuzzles(uint, *[81]uint16, *[81]uint8, *[laneCount]int) bool        { panic(unavailable) }
func writeSolutions(uint, *[81]uint16, *vector, *[81]uint8, *[laneCount]int) { panic(unavailable) }
