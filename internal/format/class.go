package format

// A class is a set of the characters in a line's text.
type class uint16

const (
	digit class = 1 << iota
	upper
	lower
	blankMark // stands for an empty cell; x does too, where it is no symbol
	space
	delimiter
	quote
	wall
	bracket
	punctuation // may stand between a puzzle and its id or note

	letter        = upper | lower
	betweenCells  = space | delimiter | quote | wall
	betweenFields = betweenCells | bracket | punctuation
)

var classes = [256]class{
	'0': digit, digit, digit, digit, digit, digit, digit, digit, digit, digit,
	'A': upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper,
	upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper, upper,
	'a': lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower,
	lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower, lower,
	'.': blankMark, '_': blankMark, '*': blankMark, '-': blankMark, '?': blankMark,
	' ': space, '\t': space | delimiter, ',': delimiter, ';': delimiter,
	'"': quote, '\'': quote, '`': quote,
	'|': wall, '!': wall, ':': wall,
	'(': bracket, ')': bracket, '[': bracket, ']': bracket, '{': bracket, '}': bracket,
	'=': punctuation, '#': punctuation, '/': punctuation, '&': punctuation, '<': punctuation, '>': punctuation,
}

func (c class) has(char byte) bool { return classes[char]&c != 0 }

// count returns how many characters of text are in the class.
func (c class) count(text string) int {
	n := 0
	for i := range len(text) {
		if c.has(text[i]) {
			n++
		}
	}
	return n
}

func (c class) any(text string) bool { return c.index(text) < len(text) }
func (c class) all(text string) bool { return c.count(text) == len(text) }

// index returns where the first character of the class stands, or len(text).
func (c class) index(text string) int {
	i := 0
	for i < len(text) && !c.has(text[i]) {
		i++
	}
	return i
}

func isX(char byte) bool { return char == 'x' || char == 'X' }

// countPlainCells returns how many characters of text are digits or blanks.
func countPlainCells(text string) int {
	n := 0
	for i := range len(text) {
		if (digit | blankMark).has(text[i]) || isX(text[i]) {
			n++
		}
	}
	return n
}

// count returns how many items pass the test.
func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// most reports whether more than half of the items pass the test.
func most[T any](items []T, test func(T) bool) bool { return 2*count(items, test) > len(items) }

// every reports whether all the items pass the test.
func every[T any](items []T, test func(T) bool) bool {
	for _, item := range items {
		if !test(item) {
			return false
		}
	}
	return true
}

// commonest returns the measure that most items share, and how many do. Of
// measures that tie, it takes 9 or else the largest.
func commonest[T any](items []T, measure func(T) int) (value, votes int) {
	tally := make(map[int]int)
	for _, item := range items {
		tally[measure(item)]++
	}
	for v, n := range tally {
		if n > votes || n == votes && value != classicSide && (v > value || v == classicSide) {
			value, votes = v, n
		}
	}
	return value, votes
}
