package solver

import (
	"strings"

	"minops/solver/internal/typed"
)

const koreanUnits = "경조억만천백십"

var koreanExponents = [...]int{16, 12, 8, 4, 3, 2, 1}

// parseKorean reads 100만, 1억 2천만, 1.5만 and 백만.
func parseKorean(text string) (int64, *InputError) {
	return parseUnits(text, 0, 0)
}

// parseUnits reads text that may use the units from number first on, times 10^exponent.
func parseUnits(text string, first, exponent int) (int64, *InputError) {
	const firstSmallUnit = 4
	text = typed.Trim(text)
	for u, unit := range []rune(koreanUnits) {
		count, rest, found := strings.Cut(text, string(unit))
		if u < first || !found {
			continue
		}
		if count == "" {
			count = "1"
		}
		// 천, 백 and 십 may count a large unit (2천만), but not each other.
		countUnits := len(koreanExponents)
		if u < firstSmallUnit {
			countUnits = firstSmallUnit
		}
		unitExponent := exponent + koreanExponents[u]
		high, err := parseUnits(count, countUnits, unitExponent)
		if err != nil || rest == "" {
			return high, err
		}
		low, err := parseUnits(rest, u+1, exponent)
		if err != nil {
			return 0, err
		}
		if size, _ := scale("1", unitExponent); low >= size && low <= Max || high%size != 0 && high <= Max {
			return 0, refuse("not-a-number") // the parts overlap, as in 1만 20000
		}
		return min(high+low, Max+1), nil
	}
	for i, word := range []rune("일이삼사오육칠팔구") {
		if text == string(word) {
			text = string(rune('1' + i))
		}
	}
	// Here spaces part the units, so they group no digits: 1 100만 1 is three numbers.
	if strings.Contains(text, " ") {
		return 0, refuse("not-a-number")
	}
	return parseDecimal(text, exponent)
}
