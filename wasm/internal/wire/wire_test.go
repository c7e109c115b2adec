package wire

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
)

func call(s *Session, words string) string { return s.Call(strings.ReplaceAll(words, "|", separator)) }

var replies = map[string]string{
	"minOps|500000000000000001|1e18|1": `{"value":["499999999999999999","500000000000000001","1000000000000000000","1"]}`,
	"number|y|100만":                    `{"value":"1000000"}`,
	"row|1 2 3":                        `{"value":["1","2","3"]}`,
	"solve|1|2|1|1":                    `{"value":{"x":"1","y":"2","n":"1","ops":"1","pathCount":2,"path":1,"steps":[{"op":"double","times":"1","from":"1","to":"2"}],"reason":null,"judged":true}}`,
	"solve|1||x":                       `{"error":{"field":"y","code":"empty","cause":"is empty","details":[]}}`,
	"review|1|9|1|\"\\":                `{"error":{"field":"path","code":"illegal-step","cause":"has no legal operation at step 1: \u0022\u005c","details":["1","\u0022\u005c"]}}`,
	"run|bfs|1|99|1|1|1|1|999|1":       `{"value":{"work":101}}`,
	"diagnose|true|1|1e6|1|19|slow|0":  `{"value":{"id":"shift","strategy":"bfs-shift"}}`,
}

func TestReplies(t *testing.T) {
	for request, want := range replies {
		if got := call(new(Session), request); got != want {
			t.Errorf("%s:\n got %s\nwant %s", request, got, want)
		}
	}
	if got := Panicked(errors.New("boom")); !strings.Contains(got, `"code":"internal","cause":"failed: boom"`) {
		t.Error(got)
	}
}

func TestMinOpsStopsAtABadRow(t *testing.T) {
	rows, _ := binary.Append(nil, binary.LittleEndian, []int64{10, 40, 5, 2, 5, 4, 1, 0, 1, 7, 7, 3})
	want, _ := binary.Append(nil, binary.LittleEndian, []int64{2, -1})
	if got := MinOps(rows); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzCall(f *testing.F) {
	for request := range replies {
		f.Add(request)
	}
	for _, request := range []string{"map|1|99|1", "puzzle|3|7", "seek|dp|1|9|1|1|1|1|99|3", "record|dijkstra|1|9|2|0|1|2|99|50", "cases|smaller|3|9|2|1", "cases|growth|3|999|2|1"} {
		f.Add(request)
	}
	f.Fuzz(func(t *testing.T, request string) {
		if reply := call(new(Session), request); !json.Valid([]byte(reply)) {
			t.Fatalf("%q: %s", request, reply)
		}
		if rows := []byte(request); len(MinOps(rows)) > len(rows)/RowSize*AnswerSize {
			t.Fatalf("%q: more answers than rows", request)
		}
	})
}
