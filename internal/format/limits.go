package format

// The limits keep memory and waiting bounded, whatever the input. They are
// listed in docs/formats.md.
const (
	maxLineBytes   = 1 << 20 // JSON and XML may have longer lines: they are read in pieces
	maxRecordBytes = 1 << 20 // one XML tag, string or rule file
	maxHeldValues  = 100_000 // the values of one JSON record
	maxLabelBytes  = 1 << 10 // the rest of a label is cut off
	maxDepth       = 64      // brackets inside brackets

	// Text that holds no puzzle ends the input after this much.
	maxIdleBytes = 16 << 20
	maxIdleLines = 1_000_000
)
