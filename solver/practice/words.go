package practice

import (
	"slices"
	"strings"
	"unicode/utf8"

	"minops/solver/internal/typed"
)

// A word is one meaning, with its place in the normalized text.
type word struct {
	means    string // a number, a value of the vocabulary, or an unknown word itself
	from, to int
	isJoined bool // only spaces part it from the word before
}

// vocabulary pairs each spelling with the words that it stands for: 번 for a count and moves for a total.
// An operation is a sign, a verb such as 곱하기 on either side of its number, or 배 after it.
// The first spelling that fits is taken.
var vocabulary = append(koreanCounts(),
	"times", "번", "회", "번", "번", "번", "once", "1 번", "twice", "2 번", "총", "total", "만에", "total", "total", "total",
	"moves", "moves", "move", "moves", "steps", "moves", "step", "moves", "operations", "moves", "operation", "moves",
	"ops", "moves", "단계", "moves", "두 배", "* 2", "두배", "* 2", "세 배", "* 3", "세배", "* 3", "배", "배",
	"double", "* 2", "triple", "* 3", "add", "+", "plus", "+", "minus", "-", "subtract", "-", "multiply", "*",
	"divide", "/", "by", "", "then", "", "에", "", "#", "", "]", ".",
	"더하기", "verb+", "곱하기", "verb*", "빼기", "verb-", "나누기", "verb/", "을", "", "를", "", "으로", "", "로", "",
	"**", "", "'", "", `"`, "", "`", "", "+", "+", "*", "*", "//", "/", "/", "/", "÷", "/", "(", "(", ")", ")",
	"\n", "\n", "\t", "\n", ":", ":", "=>", "", "=", "=", "..", "..", ".", ".", "<-", "",
)

// koreanCounts pairs 두 번 and 두번 with 2 번, and so on up to ten.
func koreanCounts() (pairs []string) {
	for i, numeral := range []string{"한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"} {
		count := digits(int64(i+1)) + " 번"
		pairs = append(pairs, numeral+" 번", count, numeral+"번", count)
	}
	return pairs
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isLatin(r rune) bool  { return r >= 'a' && r <= 'z' }
func isHangul(r rune) bool { return r >= '가' && r <= '힣' }

func separates(r rune) bool {
	isArrow := r >= '←' && r <= '⇿' || r >= '➔' && r <= '➾' || r >= '⟵' && r <= '⟿' || r == '⮕' || r == 0xfe0f
	return isArrow || strings.ContainsRune(" ,;[{}>-", r)
}

func first(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// span is the length of the run of such characters that starts the text.
func span(text string, holds func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, holds))
}

func lookUp(text string) (spelling, means string) {
	for i := 0; i < len(vocabulary); i += 2 {
		if strings.HasPrefix(text, vocabulary[i]) {
			return vocabulary[i], vocabulary[i+1]
		}
	}
	return "", ""
}

// numberAt takes in 1,000, 1e3 and 100만, but not the sign or the word that follows.
func numberAt(text string) string {
	end := span(text, func(r rune) bool { return isDigit(r) || strings.ContainsRune(",._^enl십백천만억조경", r) })
	if strings.HasPrefix(text[end:], "에") {
		return strings.TrimSuffix(text[:end], "만")
	}
	return strings.TrimRight(text[:end], ",.")
}

// meaningOfX tells the sign in x2 and 2x from the variable in x*2 and x=10, which says nothing.
func meaningOfX(isAfterDigit bool, rest string) string {
	precedesNumber := isDigit(first(strings.TrimLeft(rest, " ")))
	isInSeries := strings.HasPrefix(rest, " 2x") || strings.HasPrefix(rest, " 3x")
	switch {
	case isAfterDigit && (!precedesNumber || isInSeries):
		return "배"
	case precedesNumber:
		return "*"
	}
	return ""
}

// wordAt reads what starts the text. It means nothing where it only separates.
func wordAt(text string, before rune) (length int, means string) {
	r := first(text)
	spelling, means := lookUp(text)
	rest := text[len(spelling):]
	next, _ := lookUp(rest)
	// Korean joins words, as in 2번만에, but 배 is no part of 배열, nor step of stepping.
	isWhole := !(isLatin(r) && isLatin(first(rest)) || isHangul(r) && isHangul(first(rest)) && next == "")
	switch {
	case spelling != "" && isWhole:
		return len(spelling), means
	case isDigit(r):
		length = len(numberAt(text))
	case r == '-' && isDigit(first(text[1:])) && strings.ContainsRune(" \t\n(['\"", before):
		return 1, "-"
	case r == '-' && first(text[1:]) != '>':
		return 1, "dash" // an arrow, or the sign in 40 - 5
	case separates(r):
		return len(string(r)), ""
	case r == 'x' && !isLatin(first(text[1:])):
		return 1, meaningOfX(isDigit(before), text[1:])
	case strings.HasPrefix(strings.TrimPrefix(text, "<"), "http"): // a link
		length = span(text, func(r rune) bool { return r > ' ' })
	case isHangul(r):
		length = span(text, isHangul)
	default:
		length = len(string(r))
		length += span(text[length:], isLatin)
	}
	return length, text[:length]
}

// A pasted text is read in lower case and plain characters, and quoted as it was typed.
type pasted struct {
	typed, plain string
	places       []int // where each byte of plain was typed
}

func newPasted(text string) pasted {
	var plain []byte
	var places []int
	previous := ""
	for at, r := range text {
		// Superscripts depend on the character before.
		plain = append(plain, strings.ToLower(typed.Normalize(previous + string(r))[len(typed.Normalize(previous)):])...)
		for previous = string(r); len(places) < len(plain); {
			places = append(places, at)
		}
	}
	return pasted{text, string(plain), append(places, len(text))}
}

// quote gives what was typed for that part of plain.
func (p pasted) quote(from, to int) string {
	for to < len(p.plain) && p.places[to] == p.places[from] { // one superscript is two characters
		to++
	}
	return strings.Trim(p.typed[p.places[from]:p.places[to]], " \t\r\n")
}

func splitWords(plain string) (words []word) {
	isJoined, before := false, ' '
	for at := 0; at < len(plain); {
		length, means := wordAt(plain[at:], before)
		for _, part := range strings.FieldsFunc(means, func(r rune) bool { return r == ' ' }) {
			words = append(words, word{part, at, at + length, isJoined})
		}
		isJoined = means != "" || isJoined && plain[at] == ' '
		at += length
		before = rune(plain[at-1])
	}
	return words
}

// withSigns puts each operation's sign before its number, and leaves out the marks that only end a label.
func withSigns(words []word, verbsFollow bool) (signed []word) {
	for _, w := range words {
		sign, isVerb := strings.CutPrefix(w.means, "verb")
		follows := isVerb && verbsFollow
		if sign == "배" {
			sign, follows = "*", true
		}
		w.means = sign
		if last := len(signed) - 1; follows && last >= 0 {
			signed = append(signed[:last], w, signed[last])
		} else if !w.is("\n", ":", "=", ".") {
			signed = append(signed, w)
		}
	}
	return signed
}

func (w word) is(meanings ...string) bool { return slices.Contains(meanings, w.means) }

func (w word) isNumber() bool {
	return isDigit(first(w.means)) || isHangul(first(w.means)) && numberIn(w.means) > 0
}

func (w word) isSign() bool {
	return w.is("+", "*", "-", "/", "배", "verb+", "verb*", "verb-", "verb/")
}

// isProse is true of any word that is no number, operation or mark.
func (w word) isProse() bool {
	return !w.isNumber() && !w.isSign() && !w.is("(", ")", "\n", ":", "=", ".", "dash")
}
