// Package typed undoes what keyboards and copy and paste do to text.
package typed

import "strings"

// Normalize maps look-alike characters to ASCII, writes superscript digits
// after a ^, and drops invisible characters. Tabs and line breaks stay, because
// they separate values.
func Normalize(text string) string {
	var out []rune
	raised := false
	for _, r := range text {
		digit := superscript(r)
		if digit >= 0 && !raised {
			out = append(out, '^')
		}
		raised = digit >= 0
		switch {
		case raised:
			r = '0' + digit
		case r >= '！' && r <= '～':
			r -= '！' - '!'
		case r >= 0x200b && r <= 0x200f, r >= 0x202a && r <= 0x202e, r >= 0x2066 && r <= 0x2069,
			r == 0x2060, r == 0xfeff, r == 0xad:
			continue
		case r >= 0x2000 && r <= 0x200a, r == 0xa0, r == 0x202f, r == 0x205f, r == 0x3000, r == 0x3164:
			r = ' '
		case r == '\r', r == 0x2028, r == 0x2029:
			r = '\n'
		case r == '−', r == '–', r == '—':
			r = '-'
		case r == '‘', r == '’':
			r = '\''
		case r == '“', r == '”':
			r = '"'
		case r == '×', r == '✕', r == '∗':
			r = '*'
		}
		out = append(out, r)
	}
	return string(out)
}

// Trim removes the white space that Normalize leaves.
func Trim(text string) string { return strings.Trim(text, " \t\n") }

func superscript(r rune) rune {
	for digit, raised := range []rune("⁰¹²³⁴⁵⁶⁷⁸⁹") {
		if r == raised {
			return rune(digit)
		}
	}
	return -1
}
