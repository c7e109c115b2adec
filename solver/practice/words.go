package practice

import (
	"strings"

	"minops/solver/internal/typed"
)

// spelling leaves one word for each meaning: 번 for a count, 배 after a factor, and moves for a total.
var spelling = strings.NewReplacer(append(koreanCounts(),
	"times", " 번 ", "회", " 번 ", "번", " 번 ", "once", " 1 번 ", "twice", " 2 번 ",
	"두 배", " 2 배 ", "두배", " 2 배 ", "세 배", " 3 배 ", "세배", " 3 배 ", "배", " 배 ",
	"moves", " moves ", "move", " moves ", "steps", " moves ", "step", " moves ", "operations", " moves ",
	"operation", " moves ", "ops", " moves ", "단계", " moves ", "총", " total ", "만에", " total ",
	"+", " + ", "더하기", " + ", "*", " * ", "곱하기", " * ", "/", " / ", "÷", " / ", "(", " ( ", ")", " ) ",
	"y=", " ", "y =", " ", "을", " ", "를", " ", "'", "", `"`, "", "`", "", ", ", " ",
)...)

// koreanCounts pairs 두 번 and 두번 with 2 번, and so on up to ten.
func koreanCounts() (pairs []string) {
	for i, numeral := range []string{"한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"} {
		count := " " + digits(int64(i+1)) + " 번 "
		pairs = append(pairs, numeral+" 번", count, numeral+"번", count)
	}
	return pairs
}

func startsWithDigit(text string) bool { return text != "" && text[0] >= '0' && text[0] <= '9' }

// withoutX tells the sign in x2 and 2x from the variable in x*2 and x=10, which says nothing.
func withoutX(text string) string {
	parts := strings.Split(text, "x")
	text = parts[0]
	for i, after := range parts[1:] {
		before := parts[i]
		precedesNumber := startsWithDigit(strings.TrimLeft(after, " "))
		isInSeries := (after == " 2" || after == " 3") && i+2 < len(parts) // as in 2x 3x
		switch {
		case startsWithDigit(before[max(len(before)-1, 0):]) && (!precedesNumber || isInSeries):
			text += "배"
		case precedesNumber:
			text += "*"
		default:
			text += " "
		}
		text += after
	}
	return text
}

func separates(r rune) bool {
	isArrow := r >= '←' && r <= '⇿' || r >= '➔' && r <= '➾' || r >= '⟵' && r <= '⟿' || r == '⮕' || r == 0xfe0f
	return isArrow || strings.ContainsRune(" \t\n;:[]{}>=-", r)
}

// splitWords returns numbers, signs, round brackets and the words of spelling, and any other word as it stands.
func splitWords(text string) (words []string) {
	text = strings.TrimSuffix(typed.Trim(typed.Normalize(text)), ".")
	for _, phrase := range strings.Split(spelling.Replace(withoutX(strings.ToLower(text))), " ") {
		// A dash is an arrow, unless it starts a word as the sign of -5.
		if strings.HasPrefix(phrase, "-") && startsWithDigit(phrase[1:]) {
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
