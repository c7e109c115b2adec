//go:build !js

package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"minops/solver/judge"
	"minops/solver/search"
)

func TestUnions(t *testing.T) {
	seen := map[string]map[string]bool{}
	note := func(field, value string) {
		if seen[field] == nil {
			seen[field] = map[string]bool{}
		}
		seen[field][value] = true
	}
	for _, traits := range search.Strategies() {
		note("Traits.holder", traits.Holder)
		note("Traits.marks", traits.Marks)
		for _, y := range []int64{17, 18, 400} {
			request := search.Request{ID: traits.ID, X: 2, Y: y, N: 2, Budget: 900, Costs: [3]int64{1, 1, 1}}
			player, _ := search.NewPlayer(request)
			_, recording := player.Record(search.MaxBudget)
			for step := range recording.LastStep + 1 {
				f, _ := player.Seek(step)
				note("Frame.event", f.Event)
			}
		}
	}
	stages, _ := plan(none{})
	for _, s := range stages {
		note("Stage.kind", s.Kind)
	}
	for id := range strings.FieldsSeq(mistakeIDs) {
		evidence := judge.Evidence{Failure: judge.Observation{Case: judge.Case{X: 1, Y: 2, N: 1}}, Error: id}
		cause, _ := judge.Explain(evidence)
		note("Cause.id", cause.ID)
	}
	for _, x := range []string{"2", "9"} {
		var reply struct {
			Value struct{ Reason struct{ Code string } }
		}
		json.Unmarshal([]byte(NewSession().Call(fmt.Sprintf(`solve {"x":%q,"y":"5","n":"4"}`, x))), &reply)
		note("Reason.code", reply.Value.Reason.Code)
	}
	for field, values := range seen {
		got, want := slices.Sorted(maps.Keys(values)), slices.Sorted(strings.FieldsSeq(unions[field]))
		if !slices.Equal(got, want) {
			t.Errorf("%s takes %v, but is declared as %v", field, got, want)
		}
	}
}
