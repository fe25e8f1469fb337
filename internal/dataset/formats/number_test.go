package formats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	decimalNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
	barePoint     = regexp.MustCompile(`\.(\D|$)`)
)

func agreesWithStrconv(t *testing.T, text string) {
	want, err := strconv.ParseFloat(text, 64)
	got, _, ok := plainNotation.parse([]byte(text))
	if ok != (err == nil && decimalNumber.MatchString(text)) || ok && math.Float64bits(got) != math.Float64bits(want+0) {
		t.Fatalf("%q reads as %v, %v; strconv gives %v, %v", text, got, ok, want, err)
	}
	if comma, _, _ := commaNotation.parse([]byte(strings.Replace(text, ".", ",", 1))); ok && comma != got && !barePoint.MatchString(text) {
		t.Fatalf("%q reads as %v with a decimal comma", text, comma)
	}
}

func TestNumbersAreCorrectlyRounded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100_000 {
		value := random.NormFloat64() * math.Pow10(random.IntN(40)-20)
		agreesWithStrconv(t, strconv.FormatFloat(value, "efg"[random.IntN(3)], random.IntN(22)-1, 64))
		// Odd multiples of a half above 2^52 lie exactly between two floats.
		agreesWithStrconv(t, fmt.Sprintf("%d.%s", 1<<52+random.Int64N(1<<52), []string{"5", "499", "501"}[random.IntN(3)]))
	}
}

func TestCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"+1": "1", " 1.0\u00a0": "1", "007": "7", "-0.0": "0", "1e3": "1000", ".50": "0.5", "1e-7": "0.0000001",
		"+0012345678901234567891": "12345678901234567891", "TRUE": "true", "n/A": "", "e\u0301": "é",
		"0x10": "0x10", "1_0": "1_0", "inf": "inf", "1e999": "1e999", "1,5": "1,5",
	} {
		equal(t, text, Canonical(text), want)
	}
	for _, text := range MissingSpellings() {
		equal(t, text, Canonical(text), "")
	}
}

func FuzzNumber(f *testing.F) {
	for _, seed := range []string{"0", "-1.5", "1e", "+.e1", "1.e-3", "9007199254740993", "0.00012345678901234567891", "4.9e-324", "1e00000000001", "1e309"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		agreesWithStrconv(t, text)
		if once := Canonical(text); Canonical(once) != once && decimalNumber.MatchString(text) {
			t.Fatalf("%q is spelled %q, and then %q", text, once, Canonical(once))
		}
	})
}
