package band

import "context"

// Solve counts the solutions of each puzzle up to limit, which must be positive.
// Unless solutions is nil, it also writes the first of each, or zeros.
func (s *Solver) Solve(ctx context.Context, puzzles [][81]uint8, limit int64, solutions [][81]uint8, counts []int64) error {
	clear(solutions[:min(len(solutions), len(puzzles))])
	for i := range puzzles {
		s.Reset()
		s.AddGivens(&puzzles[i])
		for counts[i] = 0; counts[i] < limit; counts[i]++ {
			found, err := s.Next(ctx)
			if err != nil {
				return err
			}
			if !found {
				break
			}
			if counts[i] == 0 && solutions != nil {
				s.Solution(&solutions[i])
			}
		}
	}
	return nil
}
