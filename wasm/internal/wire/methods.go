package wire

import "reflect"

// methods lists all that the page may ask of Go. To add one, write its function,
// list it here and run `make format`, which writes its TypeScript twin.
func methods(s *Session) []method {
	return []method{
		define("readNumber", readNumber),
		define("readInteger", readInteger),
		define("readRow", readRow),
		define("minOps", minOps),
		define("solve", solve),
		define("map", pathMap),

		define("readPath", readPath),
		define("review", review),
		define("puzzle", puzzle),

		define("strategies", strategies),
		define("run", s.run),
		define("record", s.record),
		define("seek", s.seek),

		define("plan", plan),
		define("shrinking", shrinking),
		define("revealing", revealing),
		define("probes", probes),
		define("smaller", smaller),
		define("growth", growth),
		define("beyond", beyond),
		define("wasteful", wasteful),
		define("controls", controls),
		define("limits", limits),
		define("repeating", repeating),
		define("timeOuts", timeOuts),
		define("consistent", consistent),
		define("explain", explain),
		define("onPaths", onPaths),
		define("find", find),
		define("sight", sightOf),
		define("retrace", retrace),
		define("showing", showing),
		define("survey", survey),
		define("approach", approachOf),
		define("teaches", teaches),
		define("ladder", ladder),
		define("outlook", outlookOf),
	}
}

type method struct {
	name           string
	request, reply reflect.Type
	call           func(json string) (any, error)
}

// none is the request of a method that takes nothing.
type none struct{}

func define[Request, Reply any](name string, run func(Request) (Reply, error)) method {
	return method{name, reflect.TypeFor[Request](), reflect.TypeFor[Reply](), func(json string) (any, error) {
		var request Request
		if err := decode(json, &request); err != nil {
			return nil, err
		}
		return run(request)
	}}
}
