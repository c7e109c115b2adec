package wire

import (
	"strconv"
	"strings"
)

const maxDepth = 8

// parse reads what JSON.stringify writes, so no white space, as far as requests
// need it: objects, arrays, strings, whole numbers, booleans and null.
func parse(json string) (tree any, ok bool) {
	p := parser{rest: json}
	tree = p.value(0)
	return tree, !p.failed && p.rest == ""
}

type parser struct {
	rest   string
	failed bool
}

func (p *parser) skip(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *parser) need(holds bool) bool {
	p.failed = p.failed || !holds
	return !p.failed
}

// each reads the items that stand between commas, up to the closing bracket.
func (p *parser) each(bracket string, read func()) {
	for first := true; !p.skip(bracket) && p.need(first || p.skip(",")); first = false {
		read()
	}
}

func (p *parser) value(depth int) any {
	switch {
	case !p.need(depth < maxDepth), p.skip("null"):
		return nil
	case p.skip("true"):
		return true
	case p.skip("false"):
		return false
	case p.skip(`"`):
		return p.text()
	case p.skip("["):
		items := []any{}
		p.each("]", func() { items = append(items, p.value(depth+1)) })
		return items
	case p.skip("{"):
		members := map[string]any{}
		p.each("}", func() {
			p.need(p.skip(`"`))
			key := p.text()
			p.need(p.skip(":"))
			members[key] = p.value(depth + 1)
		})
		return members
	}
	rest := strings.TrimLeft(p.rest, "-0123456789")
	whole, err := strconv.ParseInt(p.rest[:len(p.rest)-len(rest)], 10, 64)
	p.rest = rest
	p.need(err == nil)
	return whole
}

// text reads up to the closing quote. JSON.stringify escapes a surrogate only
// when it stands alone, and that becomes U+FFFD.
func (p *parser) text() string {
	var out []byte
	for !p.skip(`"`) && p.need(len(p.rest) > 1) {
		switch {
		case !p.skip(`\`):
			out, p.rest = append(out, p.rest[0]), p.rest[1:]
		case p.skip("u"):
			digits := p.rest[:min(4, len(p.rest))]
			unit, err := strconv.ParseUint(digits, 16, 16)
			p.need(err == nil)
			out, p.rest = append(out, string(rune(unit))...), p.rest[len(digits):]
		default:
			if at := strings.IndexByte(`"\/bfnrt`, p.rest[0]); p.need(at >= 0) {
				out, p.rest = append(out, "\"\\/\b\f\n\r\t"[at]), p.rest[1:]
			}
		}
	}
	return string(out)
}
