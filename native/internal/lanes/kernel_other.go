//go:build !amd64 || purego

package lanes

// Available reports whether this processor can run a [Kernel].
func Available() bool { return false }

const unavailable = "lanes: no vector code in this build"

func gather(*grid, *row, *stacks)                                            { panic(unavailable) }
func narrow(*grid, int) (dead, solved, stuck uint16)                         { panic(unavailable) }
func score(*grid, *[144]vector, *vector)                                     { panic(unavailable) }
func scatter(*grid, *row, *vector, *vector)                                  { panic(unavailable) }
func move(*stacks, uint16, uint16, uint16, uint16) (freed, impatient uint16) { panic(unavailable) }
func readPuzzles(uint16, *row, *[81]uint8, *[laneCount]int) bool             { panic(unavailable) }
func writeSolutions(uint16, *row, *vector, *[81]uint8, *[laneCount]int)      { panic(unavailable) }
