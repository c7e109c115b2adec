package solver_test

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"minops/solver"
)

var accepted = map[int64][]string{
	1e6: {"1000000", "1,000,000", "1_000_000", "1 000 000", "1.000.000", "1'000'000", "1’000’000", "1\u202f000\u202f000",
		"1e6", "1E+06", "1.00E+06", "1.000E+06", "10^6", "10**6", "10 ** 6", "10⁶", "1×10⁶", "1000^2", "100만",
		"100 만", "백만", "일백만",
		"１００００００", "１，０００，０００", "1,000,000.00", "1.000.000,00", "1 000 000,0", `"1,000,000"`, "1,000천"},
	10: {" 10 ", "\u00a010\u00a0", "\u200b10\ufeff", "10\r\n", "+10", "010", "10.0", "10.00", "10n", "10L",
		"10LL", "10,", "y = 10", "Y: 10;", "'y': 10,", "'10", "=10", `="10"`, "100e-1", "십"},
	1000:      {"1,000", "1 000", "1000.000", "천"},
	15000:     {"1.5만", "1만 5천", "만오천", "1만5,000", "1.5e4", "1.5*10^4", "1.5x10^4", "1.5 X 10⁴", "15,000,"},
	120000034: {"1억 2천만 34", "일억이천만삼십사"},
	1:         {"1^999999999999999999999", "7^0"},
	1 << 59:   {"2^59"},
	1e18:      {"1e18", "10^18", "100경", "1,000,000,000,000,000,000"},
	1<<53 + 1: {"9007199254740993", "9.007199254740993e15"},
}

var refused = map[string][]string{
	"empty":        {"", "  ", "\u200b", `""`},
	"too-small":    {"0", "-3", "−3", "0.0", "0e999", "-1e30", "0^5"},
	"not-whole":    {"3.5", "0.500", ".5", "1e-1", "1e-999999999", "1.00001만", "1,000.5"},
	"ambiguous":    {"1.000", "1,5", "10.500", "10,00", "1000,000", "1.500만"},
	"bad-grouping": {"1,00,000", "1,000,00", "10 40", "1.000.00", "1,000 000", "1__000", "10,,", "10.", "0_100"},
	"not-a-number": {"abc", "NaN", "Infinity", "0x10", "1e", "e5", "1e5e5", "--3", "+-3", "1+1", "2*3", "2^3^2",
		"2^-1", "0^0", "10%", "1/2", "10\t400", "10\n400",
		"만만", "1만 20000", "1.5만 3", "천천", "1만 1억", "삼사만", "10ㅁ", "<b>1</b>", "(10)", "n", "1,5e3", "x = 10", "1 100만 1"},
	"too-large": {"1000000000000000001", "1e19", "1e999999999", "2^60", "2^64", "18446744073709551617",
		"10^99999999999999999999", "101경", "100경 1", "9999경 9999조"},
	"too-long": {strings.Repeat("0", 256) + "1"},
}

func TestAcceptedNumbers(t *testing.T) {
	for want, texts := range accepted {
		for _, text := range texts {
			if got, err := solver.ParseNumber("y", text); got != want || err != nil {
				t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
			}
		}
	}
}

func TestRefusedNumbers(t *testing.T) {
	for code, texts := range refused {
		for _, text := range texts {
			t.Run(text, func(t *testing.T) {
				_, err := solver.ParseNumber("y", text)
				checkRefusal(t, err, "y", code)
			})
		}
	}
}

func TestAmbiguityNamesBothReadings(t *testing.T) {
	for text, want := range map[string]string{"1.000": "1 or 1000", "1,5": "1.5 or 15"} {
		if _, err := solver.ParseNumber("x", text); !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, texts := range accepted {
		f.Add(texts[len(texts)-1])
	}
	for _, row := range []string{"x = 1, y = 2, n = 3", "x\ty\tn\n1\t2\t3", "입력값 〉 1, 2, 3", "|1|10|40|5|"} {
		f.Add(row)
	}
	plain := regexp.MustCompile(`^\d+(\.\d+)?(e[+-]?\d{1,3})?$`)
	f.Fuzz(func(t *testing.T, text string) {
		if row, _, _ := solver.ReadRow(text); row != [3]string{} && (row[0] == "" || row[1] == "" || row[2] == "") {
			t.Fatalf("%q split into %q", text, row)
		}
		got, err := solver.ParseNumber("x", text)
		if err != nil {
			return
		}
		if got < 1 || got > solver.Max {
			t.Fatalf("%q read as %d", text, got)
		}
		if plain.MatchString(text) {
			if want, _ := new(big.Rat).SetString(text); want.RatString() != strconv.FormatInt(got, 10) {
				t.Fatalf("%q read as %d, want %v", text, got, want)
			}
		}
	})
}
