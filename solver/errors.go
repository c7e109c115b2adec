package solver

// Max is the largest x, y or n.
const Max int64 = 1e18

// An InputError says which argument was refused, and why.
type InputError struct {
	Field string // the argument's name, such as "y"
	Code  string // stable; docs/api.md lists the codes
	Cause string // English; the wording may change
	// Details are the values that Cause mentions, for use in a translation.
	Details []string
}

func (e *InputError) Error() string { return e.Field + " " + e.Cause }

var numberCauses = map[string]string{
	"empty":        "is empty",
	"too-long":     "is longer than 256 characters",
	"not-a-number": "is not a number",
	"bad-grouping": "has digit groups that are not in threes",
	"ambiguous":    "is ambiguous",
	"not-whole":    "is not a whole number",
	"too-small":    "must be at least 1",
	"too-large":    "must be at most 10^18",
}

// refuse leaves Field for the caller that knows it.
func refuse(code string) *InputError {
	return &InputError{Code: code, Cause: numberCauses[code]}
}

func (e *InputError) in(field string) *InputError {
	e.Field = field
	return e
}

func checkRange(field string, value int64) error {
	switch {
	case value < 1:
		return refuse("too-small").in(field)
	case value > Max:
		return refuse("too-large").in(field)
	}
	return nil
}

func checkProblem(x, y, n int64) error {
	switch {
	case x < 1 || x > Max:
		return checkRange("x", x)
	case y < 1 || y > Max:
		return checkRange("y", y)
	}
	return checkRange("n", n)
}
