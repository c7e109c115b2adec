package solver

import (
	"strings"
	"unicode/utf8"

	"minops/solver/internal/typed"
)

const maxNumberLength = 256

// ParseNumber reads a whole number from 1 to Max as people type it: 1,000,000,
// 1e6, 10^6, 100만 and their kin. Text that could mean two numbers is refused.
// The error is an *InputError with the given field.
func ParseNumber(field, text string) (int64, error) {
	value, err := parseNumber(withoutLabel(field, text))
	if err != nil {
		return 0, err.in(field)
	}
	if err := checkRange(field, value); err != nil {
		return 0, err
	}
	return value, nil
}

// withoutLabel takes the y = off y = 40. Another field's label stays, and is refused.
func withoutLabel(field, text string) string {
	label, value, found := strings.Cut(strings.Replace(typed.Normalize(text), ":", "=", 1), "=")
	if found && len(text) <= maxNumberLength && strings.EqualFold(unwrap(label), field) {
		return value
	}
	return text
}

// parseNumber returns a value above Max for any number that is too large.
func parseNumber(text string) (int64, *InputError) {
	if utf8.RuneCountInString(text) > maxNumberLength {
		return 0, refuse("too-long")
	}
	text = unwrap(typed.Normalize(text))
	if text == "" {
		return 0, refuse("empty")
	}
	if magnitude, negative := strings.CutPrefix(text, "-"); negative {
		value, err := parseUnsigned(magnitude)
		return -value, err
	}
	return parseUnsigned(strings.TrimPrefix(text, "+"))
}

// unwrap removes what spreadsheets and programming languages put around a number.
func unwrap(text string) string {
	text = strings.TrimPrefix(typed.Trim(text), "=")
	if last := len(text) - 1; last > 0 && (text[last] == ',' || text[last] == ';') {
		text = text[:last]
	}
	for _, quote := range []string{`"`, "'", "`"} {
		if len(text) > 1 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			text = text[1 : len(text)-1]
		}
	}
	text = typed.Trim(strings.TrimPrefix(text, "'"))
	for _, suffix := range []string{"n", "LL", "ll", "L"} {
		if rest, found := strings.CutSuffix(text, suffix); found && rest != "" && isDigits(rest[len(rest)-1:]) {
			return rest
		}
	}
	return text
}

func parseUnsigned(text string) (int64, *InputError) {
	if strings.ContainsAny(text, koreanUnits) {
		return parseKorean(text)
	}
	if base, exponent, found := strings.Cut(strings.Replace(text, "**", "^", 1), "^"); found {
		return parsePower(base, exponent)
	}
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		return parseScientific(text[:at], text[at+1:])
	}
	return parseDecimal(text, 0)
}

// parsePower reads 2^10, and 1.5*10^6 with its factor still on the base.
func parsePower(baseText, exponentText string) (int64, *InputError) {
	factor, ten, found := strings.Cut(strings.Replace(strings.ToLower(baseText), "x", "*", 1), "*")
	if found && typed.Trim(ten) == "10" {
		return parseScientific(typed.Trim(factor), typed.Trim(exponentText))
	}
	baseText, exponentText = typed.Trim(baseText), typed.Trim(exponentText)
	if !isDigits(baseText) || !isDigits(exponentText) {
		return 0, refuse("not-a-number")
	}
	base, exponent := digitsValue(baseText), digitsValue(exponentText)
	if base == 0 && exponent == 0 {
		return 0, refuse("not-a-number")
	}
	value := int64(1)
	for range min(exponent, maxDoubles+1) {
		value = cappedProduct(value, base)
	}
	return value, nil
}

func parseScientific(mantissa, exponentText string) (int64, *InputError) {
	digits, negative := strings.CutPrefix(exponentText, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	if !isDigits(digits) {
		return 0, refuse("not-a-number")
	}
	// No mantissa is long enough to offset an exponent beyond this.
	exponent := int(min(digitsValue(digits), 2*maxNumberLength))
	if negative {
		exponent = -exponent
	}
	// Before an exponent a point is always a decimal point: 1.000E+06.
	if whole, fraction, _ := strings.Cut(mantissa, "."); isDigits(whole) && isDigits(fraction) {
		return scale(whole+fraction, exponent-len(fraction))
	}
	if !isDigits(mantissa) {
		return 0, refuse("not-a-number")
	}
	return scale(mantissa, exponent)
}
