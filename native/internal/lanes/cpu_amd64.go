//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

// Available reports whether this processor can run a [Kernel].
func Available() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 }
