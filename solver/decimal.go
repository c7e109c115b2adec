package solver

import "strings"

const groupMarks = ",._' "

// parseDecimal reads digits with group marks and a decimal part, times 10^exponent.
func parseDecimal(text string, exponent int) (int64, *InputError) {
	if !isDigits(withoutMarks(text)) {
		return 0, refuse("not-a-number")
	}
	mark := strings.LastIndexAny(text, ".,")
	if mark < 0 {
		if !isGrouped(text) {
			return 0, refuse("bad-grouping")
		}
		return scale(withoutMarks(text), exponent)
	}
	whole, fraction, point := text[:mark], text[mark+1:], text[mark] == '.'
	asGroups := isGrouped(text)
	asDecimal := (isGrouped(whole) || whole == "" && point) && isDigits(fraction) &&
		!strings.Contains(whole, text[mark:mark+1])
	switch {
	// 1,000 is a thousand in Korean and English alike; 1.000 and 1,5 depend on the writer.
	case asDecimal && isDigits(whole) && asGroups == point:
		return 0, ambiguous(whole, fraction)
	case asGroups:
		return scale(withoutMarks(text), exponent)
	case asDecimal:
		return scale(withoutMarks(text), exponent-len(fraction))
	}
	return 0, refuse("bad-grouping")
}

func ambiguous(whole, fraction string) *InputError {
	err := refuse("ambiguous")
	err.Details = []string{strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), "."), whole + fraction}
	err.Cause += ": it could mean " + err.Details[0] + " or " + err.Details[1]
	return err
}

// isGrouped reports whether text is plain digits, or digits in threes with one kind of mark.
func isGrouped(text string) bool {
	first := strings.IndexAny(text, groupMarks)
	if first < 0 {
		return isDigits(text)
	}
	if first == 0 || first > 3 || text[0] == '0' {
		return false
	}
	for _, group := range strings.Split(text[first+1:], text[first:first+1]) {
		if len(group) != 3 || !isDigits(group) {
			return false
		}
	}
	return true
}

func withoutMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(groupMarks, r) {
			return -1
		}
		return r
	}, text)
}

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}

// scale returns digits times 10^exponent, which must be whole.
func scale(digits string, exponent int) (int64, *InputError) {
	significant := strings.TrimRight(digits, "0")
	exponent += len(digits) - len(significant)
	if significant != "" && exponent < 0 {
		return 0, refuse("not-whole")
	}
	value := digitsValue(significant)
	for range exponent {
		value = cappedProduct(value, 10)
	}
	return value, nil
}

// digitsValue and cappedProduct stop at Max+1, so that too large never wraps round.
func digitsValue(digits string) int64 {
	var value int64
	for _, digit := range digits {
		value = min(cappedProduct(value, 10)+int64(digit-'0'), Max+1)
	}
	return value
}

func cappedProduct(a, b int64) int64 {
	if b != 0 && a > Max/b {
		return Max + 1
	}
	return a * b
}
