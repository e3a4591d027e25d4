// Package native solves puzzles by elimination and backtracking.
//
// [Solve], [Solutions] and [Count] take one puzzle under any rules. A [Batch]
// takes many classic 9×9 puzzles at once, and is several times faster for each:
// on a processor with AVX2 it searches sixteen side by side. The build tag
// purego leaves the assembly out.
//
// A puzzle with no solution is a result, not an error, even if its givens clash.
//
// When a puzzle has several solutions, each function finds them in the same
// order on every call. That order may differ between functions, kinds of
// processor and releases.
package native
