//go:build !windows

package main

import "os"

func enableEscapes(*os.File) bool { return true }

// systemLanguage has nothing to add to the locale's variables.
func systemLanguage() string { return "" }

// isClosedPipe has nothing to add to EPIPE.
func isClosedPipe(error) bool { return false }
