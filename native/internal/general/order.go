package general

// An order ranks the variables by their part in recent conflicts.
type order struct {
	activity []float64 // by variable
	reward   float64   // grows, so that old conflicts fade
	heap     []int32   // has every unassigned variable, the most active first
	place    []int32   // by variable: its index in heap, or -1

	// Decisions follow the longest assignment so far that had no conflict, which
	// keeps a sparse grid's solved parts in place while the rest is mended.
	target       []literal // by variable
	targetLength int
}

const fade = 1.05

func newOrder(variables int) order {
	o := order{
		activity: make([]float64, variables),
		reward:   1,
		heap:     make([]int32, variables),
		place:    make([]int32, variables),
		target:   make([]literal, variables),
	}
	for v := range int32(variables) {
		o.heap[v], o.place[v], o.target[v] = v, v, literal(2*v)
	}
	return o
}

// pick returns the next decision. Some variable must be unassigned.
func (s *solver) pick() literal {
	for {
		if l := s.order.target[s.order.pop()]; s.truth[l] == unknown {
			return l
		}
	}
}

func (o *order) bump(v int32) {
	o.activity[v] += o.reward
	if o.place[v] >= 0 {
		o.raise(v, o.place[v])
	}
}

func (o *order) decay() {
	const ceiling = 1e100
	if o.reward *= fade; o.reward > ceiling {
		o.reward /= ceiling
		for v := range o.activity {
			o.activity[v] /= ceiling
		}
	}
}

// aimAt makes an assignment the target, if it is the longest yet.
func (o *order) aimAt(assigned []literal) {
	if len(assigned) > o.targetLength {
		o.targetLength = len(assigned)
		for _, l := range assigned {
			o.target[l.variable()] = l
		}
	}
}

// release makes a variable available again.
func (o *order) release(v int32) {
	if o.place[v] < 0 {
		o.heap = append(o.heap, v)
		o.raise(v, int32(len(o.heap)-1))
	}
}

// raise puts v at index i of the heap, or as far above as it belongs.
func (o *order) raise(v, i int32) {
	for i > 0 && o.activity[o.heap[(i-1)/2]] < o.activity[v] {
		o.put(o.heap[(i-1)/2], i)
		i = (i - 1) / 2
	}
	o.put(v, i)
}

func (o *order) pop() int32 {
	size := int32(len(o.heap) - 1)
	top, v, i := o.heap[0], o.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*i + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], i)
		i = child
	}
	o.put(v, i)
	o.heap, o.place[top] = o.heap[:size], -1
	return top
}

func (o *order) put(v, i int32) { o.heap[i], o.place[v] = v, i }
