package wire

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minops/solver/search"
)

// Each reply starts with the given text.
var replies = []struct{ request, want string }{
	{`readNumber {"field":"y","text":"100만"}`, `{"value":"1000000"}`},
	{`readInteger {"field":"got","text":"-1"}`, `{"value":"-1"}`},
	{`readInteger {"field":"costs","text":" ０"}`, `{"value":"0"}`},
	{`readRow {"text":"1\t2\t3"}`, `{"value":{"cells":["1","2","3"],"more":false}}`},
	{`readRow {"text":"\ud800"}`, `{"value":null}`},
	{`minOps {"n":"1","x":"500000000000000001","y":"1e18"}`,
		`{"value":{"x":"500000000000000001","y":"1000000000000000000","n":"1","ops":"499999999999999999"}}`},
	{`solve {"x":"1","y":"2","n":"1","i":"1"}`,
		`{"value":{"x":"1","y":"2","n":"1","ops":"1","pathCount":2,"path":1,"steps":[{"op":"double",` +
			`"times":"1","from":"1","to":"2"}],"reason":null,"judged":true}}`},
	{`solve {"x":"1","y":"","n":"x"}`, `{"error":{"field":"y","code":"empty","cause":"is empty","details":[]}}`},
	{`map {"x":"1","y":"3","n":"9"}`,
		`{"value":[{"value":"1","depth":"0","firstPath":"0","edges":[{"op":"triple",` +
			`"times":"1","to":1,"paths":"1"}]},`},
	{`readPath {"x":"1","n":"1","text":"x2 ?","upToFault":true}`, `{"value":[{"op":"double","times":"1"}]}`},
	{`readPath {"x":"1","n":"1","text":"+1 (3) x2","upToFault":false}`,
		`{"value":[{"op":"add","times":"3"},{"op":"double","times":"1"}]}`},
	{`readPath {"x":"1","n":"1","text":"\"\\","upToFault":false}`,
		`{"error":{"field":"path","code":"unreadable","cause":"cannot be read at \u005c",` +
			`"details":["\u005c","1","1","2","4"]}}`},
	{`readRow {"text":"x=1 n=3 y=a\"b"}`,
		`{"error":{"field":"row","code":"row-cell","cause":"has no number for y: a\u0022b",` +
			`"details":["y","a\u0022b"]}}`},
	{`review {"x":"1","y":"3","n":"9","moves":[` + triple + `]}`,
		`{"value":{"steps":[{"op":"triple","times":"1","from":"1","to":"3"}],"value":"3",` +
			`"used":"1","best":"1","atY":"1","ended":true,`},
	{`puzzle {"level":4,"seed":7}`, `{"error":{"field":"level","code":"out-of-range"`},
	{`strategies {}`, `{"value":[{"id":"bfs","holder":"queue","marks":"push","maxCost":"0","backward":false,`},
	{`run {` + small + `,"budget":"999","work":1}`, `{"value":{"work":101,"budget":999,"result":null}}`},
	{`record {` + small + `,"costs":["0","1","2"],"work":9999}`, `{"value":{"work":`},
	{`seek {` + small + `,"step":1}`, `{"value":{"step":1,"event":"take","current":{"value":"1","count":"0"},`},
	{`shrinking {}`, `{"value":[{"cases":8,"micros":0},`},
	{`beyond {"testCase":[1,101,1,6]}`, `{"value":[[[100,101,1,1],`},
	{`repeating {}`, `{"value":{"habit":"no-visited",`},
	{`plan {}`, `{"value":[{"kind":"small","rounds":[{"cases":2,"micros":0},`},
	{`revealing {}`, `{"value":[[2,17,9,3],`},
	{`probes {}`, `{"value":[[1,2,1,1],`},
	{`smaller {"testCase":[1,3,1,1]}`, `{"value":[[1,2,1,1]]}`},
	{`growth {"testCase":[0,0,0,0]}`, `{"value":[]}`},
	{`onPaths {"testCase":[1,4,1,2]}`, `{"value":[4,3,2,1]}`},
	{`limits {}`, `{"value":[{"habit":"shift","times":`},
	{`timeOuts {}`, `{"value":[{"habit":"shift","times":0,"elements":10000000000,`},
	{`consistent {"observations":[` + missesSame + `]}`,
		`{"value":[{"id":"same-value","strategy":"bfs","isCornerCase":true}]}`},
	{`explain {"failure":` + missesSame + `,"leaked":true,"repeats":false,"ruledOut":[],` +
		`"error":"","counted":"","fixedBy":"","partlyFixedBy":"","failsElsewhere":false,"marks":false,` +
		`"countsValues":false,"probed":[]}`,
		`{"value":{"cause":{"id":"state","strategy":"bfs-stale-table","isCornerCase":false,"ground":"calls"},` +
			`"search":{"first":[{"id":"state",`},
	{`wasteful {}`, `{"value":[[2,15,2,-1],[1,23,1,6],[5,1501,5,-1],[1,1457,1,11],[101,200,1,99]]}`},
	{`find {"testCase":[2,4,3,1],"got":-1,` +
		`"sites":[{"kind":"computes","sign":"*","left":"","right":"literal","isIndex":false}],` +
		`"events":[{"site":0,"left":2,"right":2,"member":false,"depth":0}]}`,
		`{"value":{"code":"missed-move","path":[{"op":"double","from":2,"to":4,"computed":0,"made":-1}],` +
			`"missed":0,"backward":false,"rounded":-1,` +
			`"moves":[{"op":"double","from":2,"to":4,"computed":0,"made":-1}],"connected":false}}`},
	{`controls {}`, `{"value":[[[`},
	{`sight {"sites":[],"controls":[]}`, `{"value":{"isBlind":true,"order":"levels","ignored":[]}}`},
	{`retrace {"testCase":[2,4,3,1],"sight":{"isBlind":false,"order":"levels","ignored":[]},` +
		`"sites":[{"kind":"computes","sign":"*","left":"","right":"literal","isIndex":false}],` +
		`"events":[{"site":0,"left":2,"right":2,"member":false,"depth":0}]}`,
		`{"value":{"isSeen":true,"moves":[{"op":"double","from":2,"to":4,"down":false,"rounded":false,` +
			`"computed":0,"keeps":[],"turn":0}],"tree":[{"value":2,"parent":-1,`},
	{`showing {}`, `{"value":[[2,10,3,2],`},
	{`survey {}`, `{"value":[[10,40,5,2],`},
	{`approach {"sites":[],"surveyed":[],"failing":[],"probed":[]}`, `{"value":{"approach":null}}`},
	{`teaches {"strategy":"greedy","testCase":[1,10,1,3]}`, `{"value":true}`},
	{`ladder {}`, `{"value":[[5,21,5,-1],[5,31,5,-1],`},
	{`outlook {"rungs":[{"moves":9,"elements":0}],"slowness":1}`, `{"value":{"needsMore":true,"tooLarge":[]}}`},
}

const (
	missesSame = `{"testCase":[2,2,1,0],"outcome":"number","got":-1}`
	triple     = `{"op":"triple","times":"1"}`
	small      = `"strategy":"bfs","x":"1","y":"99","n":"1"`
)

func TestEveryMethodReplies(t *testing.T) {
	asked := map[string]bool{}
	for _, reply := range replies {
		request, want := reply.request, reply.want
		asked[strings.Fields(request)[0]] = true
		if got := NewSession().Call(request); !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %.400s\nwant %s", request, got, want)
		}
	}
	for _, m := range NewSession().methods {
		if !asked[m.name] {
			t.Errorf("%s has no example", m.name)
		}
	}
}

func TestAnyOtherErrorIsTheEnginesOwn(t *testing.T) {
	s := NewSession()
	s.methods = append(s.methods, define("fail", func(none) (int, error) { return 7, errors.New("boom") }))
	for request, cause := range map[string]string{
		`fail {}`:                            "boom",
		`missing {}`:                         "no such method",
		`plan {`:                             "not JSON",
		`minOps {"x":"1","y":"2"}`:           "n is missing",
		`minOps {"x":1,"y":"2","n":"1"}`:     "x is missing or has the wrong type",
		`smaller {"testCase":[1,2,1]}`:       "testCase is missing",
		`puzzle {"level":"1","seed":1}`:      "level is missing",
		`plan ` + strings.Repeat("[", 1<<20): "not JSON",
		`review {"x":"1","y":"3","n":"9","moves":[{"op":"halve","times":"1"}]}`: "op is missing",
	} {
		got := s.Call(request)
		if !strings.HasPrefix(got, `{"error":{"field":"engine","code":"internal"`) || !strings.Contains(got, cause) {
			t.Errorf("%.60s: %s", request, got)
		}
	}
	if got := Panicked(errors.New("boom")); !strings.Contains(got, `"code":"internal","cause":"failed: boom"`) {
		t.Error(got)
	}
}

func TestLargeRecordingsDoNotEvictEachOtherUntilMemoryIsShort(t *testing.T) {
	s := NewSession()
	record := func(id string, work int) *search.Recording {
		reply, _ := s.record(slice{searchRequest{Strategy: id, problem: problem{1, search.MaxY, 1}}, work})
		return reply.Result
	}
	for _, id := range []string{"bfs", "dp", "stack"} {
		record(id, search.MaxBudget)
	}
	if record("bfs", 1) == nil || record("dp", 1) == nil {
		t.Error("a recording had to start again")
	}
	if record("bfs-no-visited", search.MaxBudget); len(s.players) != 2 || record("dp", 1) == nil {
		t.Errorf("%d recordings are kept", len(s.players))
	}
}

func TestRoomIsMadeBeforeALargeTable(t *testing.T) {
	s := NewSession()
	for n := range number(8) {
		s.record(slice{searchRequest{Strategy: "dfs-visited", problem: problem{1, search.MaxY, 500_000 + n}}, 1})
	}
	kept := len(s.players)
	if s.newPlayer(search.NewRequest("bfs", 1, 100, 1)); len(s.players) != kept {
		t.Error("a small search dropped a recording")
	}
	if s.newPlayer(search.NewRequest("bfs", 1, search.MaxY, 1)); len(s.players) >= kept {
		t.Errorf("all %d recordings were kept", kept)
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
	for _, reply := range replies {
		f.Add(reply.request)
	}
	f.Add("\"\\/\b\f\n\r\t\x00 한글 😀 \u2028")
	f.Fuzz(func(t *testing.T, request string) {
		if reply := NewSession().Call(request); !json.Valid([]byte(reply)) {
			t.Fatalf("%q: %s", request, reply)
		}
		if rows := []byte(request); len(MinOps(rows)) > len(rows)/RowSize*AnswerSize {
			t.Fatalf("%q: more answers than rows", request)
		}
		text := strings.ToValidUTF8(request, "?")
		want := map[string]any{text: []any{text, int64(-7), true, nil}}
		written, _ := json.Marshal(want)
		if got, ok := parse(string(written)); !ok || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s was read as %#v", written, got)
		}
	})
}
