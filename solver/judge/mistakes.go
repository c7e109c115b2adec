package judge

// A Mistake is a cause, with the search that shows it or its cure.
type Mistake struct {
	ID, Strategy string
	// IsCornerCase says that it spoils only x = y, so that another fault may well stand behind it.
	IsCornerCase bool
}

// mistakes has each search, and the mistakes whose edits may mend it, likeliest first.
var mistakes = []struct {
	id, strategy string
	edits        []string
}{
	{"same-value", "bfs", []string{"same-value", "bound"}},
	{"bound", "bfs", nil}, // gets anyEdits, since other mistakes give its answers too
	{"count", "bfs", []string{"count"}},
	{"cap", "bfs", nil},
	{"sentinel", "dp", []string{"sentinel", "bound"}},
	{"overflow", "dp", []string{"overflow"}},
	{"out-of-range", "dp", []string{"bound", "out-of-range", "cap"}},
	{"greedy", "greedy", nil},
	{"first-arrival", "stack", []string{"first-arrival"}},
	{"state", "bfs-stale-table", []string{"state"}},
	{"recursion", "bfs", []string{"recursion"}},
	{"no-visited", "bfs-no-visited", []string{"no-visited"}},
	{"shift", "bfs-shift", []string{"shift"}},
	{"list-search", "bfs", []string{"list-search"}},
	{"sort", "stack-sort", nil},
}

// anyEdits are for wrong answers on small cases that nothing else explains.
var anyEdits = []string{"bound", "first-arrival", "sentinel", "same-value", "cap"}

// Mistakes lists all that can be named.
func Mistakes() (list []Mistake) {
	for _, m := range mistakes {
		list = append(list, Mistake{m.id, m.strategy, m.id == "same-value"})
	}
	return list
}

func mistakeOf(id string) (Mistake, bool) {
	for _, m := range Mistakes() {
		if m.ID == id {
			return m, true
		}
	}
	return Mistake{}, false
}
