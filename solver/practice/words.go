package practice

import (
	"strings"

	"minops/solver/internal/typed"
)

var spelling = strings.NewReplacer(
	"times", " 번 ", "회", " 번 ", "번", " 번 ", "두 배", " 2 배 ", "두배", " 2 배 ", "세 배", " 3 배 ", "세배", " 3 배 ", "배", " 배 ",
	"+", " + ", "*", " * ", "x", " * ", "X", " * ", "/", " / ", "÷", " / ", "(", " ( ", ")", " ) ", "'", "", `"`, "",
	"`", "", ", ", " ",
)

func separates(r rune) bool {
	isArrow := r >= '←' && r <= '⇿' || r >= '➔' && r <= '➾' || r >= '⟵' && r <= '⟿' || r == '⮕' || r == 0xfe0f
	return isArrow || strings.ContainsRune(" \t\n;[]{}>=-", r)
}

// splitWords returns numbers, signs, round brackets and 번, and any other word as it stands.
func splitWords(text string) (words []string) {
	text = strings.TrimSuffix(typed.Trim(typed.Normalize(text)), ".")
	// With no other separator, 100,200,400 is three values.
	if strings.Trim(text, "0123456789,[]()") == "" {
		text = strings.ReplaceAll(text, ",", " ")
	}
	for _, phrase := range strings.Split(spelling.Replace(text), " ") {
		// A dash is an arrow, unless it starts a word as the sign of -5.
		if len(phrase) > 1 && phrase[0] == '-' && phrase[1] >= '0' && phrase[1] <= '9' {
			words = append(words, "-")
		}
		for _, word := range strings.FieldsFunc(phrase, separates) {
			if last := len(words) - 1; word == "배" && last >= 0 {
				words = append(words[:last], "*", words[last])
			} else if word = strings.Trim(word, ","); word != "" {
				words = append(words, word)
			}
		}
	}
	return words
}
