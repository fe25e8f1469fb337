package dataset

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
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

// FuzzScanner compares the scanner with encoding/csv, and the cut between chunks with the scanner.
func FuzzScanner(f *testing.F) {
	for _, seed := range []string{lihang, "a,\"b\n\"\"c\"\"\",d\n5\",\"\"\n", " \"a\" , b\r\"c\rd\"\r\n", "\"open\n"} {
		f.Add([]byte(seed), uint8(9))
	}
	f.Fuzz(func(t *testing.T, data []byte, cut uint8) {
		for _, delimiter := range []byte(",\t ") {
			s := scanner{data: data, delimiter: delimiter}
			var rows [][]string
			starts := []int{0}
			for s.pos < len(data) {
				r, err := s.record(0)
				if err != nil {
					return
				}
				if starts = append(starts, s.pos); r.filledWidth() > 0 {
					rows = append(rows, r.cells)
				}
			}
			prefix := scanner{data: data[:min(int(cut), len(data))], delimiter: delimiter}
			if end := prefix.lastRowEnd(); !slices.Contains(starts, end) {
				t.Fatalf("cut at %d, but rows start at %v", end, starts)
			}
			if want, ok := standardRows(data); ok && delimiter == ',' {
				equal(t, "rows", rows, want)
			}
		}
	})
}

func standardRows(data []byte) (rows [][]string, ok bool) {
	r := csv.NewReader(bytes.NewReader(data))
	r.FieldsPerRecord = -1
	all, err := r.ReadAll()
	for _, cells := range all {
		for j := range cells {
			cells[j] = strings.TrimSpace(cells[j])
		}
		if slices.ContainsFunc(cells, isFilled) {
			rows = append(rows, cells)
		}
	}
	return rows, err == nil && !bytes.Contains(data, []byte("\r"))
}

func FuzzDelimited(f *testing.F) {
	fuzzImport(f, lihang, typedText, "Title;;\n;;\nx;c;y\n1.234,5;\"a;b\";1\n;?;0\n", "a b\nr 1 2\ns 3 4\n", "0,1,2\n", "\xff\xfea\x00,\x00b\x00")
}

func FuzzLIBSVM(f *testing.F) {
	fuzzImport(f, "+1 1:3 2:3 # c\n-1 qid:2 0:1e-3\n", "1 9:1 2:0\r\n2:1\n0\n", "1 99999999999:1\n")
}

// fuzzImport checks that any input is either refused with a hint or gives a sound dataset.
func fuzzImport(f *testing.F, seeds ...string) {
	options := []string{"", "--missing mean", "--missing drop --label 1", "--decimal , --header", "--categorical 2 --id 1 --header=false", "--positive 1 --skip 1"}
	for i := range options {
		for _, seed := range seeds {
			f.Add(seed, uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, content string, choice uint8) {
		d, err := prepare(t, "-", content, parseFlags(options[int(choice)%len(options)]))
		if err == nil {
			checkDraft(t, d)
			_, _, err = apply(t, stored(t, d), "-", content, true)
		}
		if r, ok := errors.AsType[*Refusal](err); err != nil && (!ok || r.Hint() == "") {
			t.Fatalf("%v has no hint", err)
		}
	})
}

func checkDraft(t *testing.T, d *Draft) {
	h, values := NewHasher(d.Features, d.Encoding.IndexBase, d.FeatureNames, d.Classes), int64(0)
	check(t, d.Each(t.Context(), func(s *Sample) error {
		h.Add(s)
		values += int64(len(s.Values))
		unsound := func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) || v == 0 && math.Signbit(v) }
		outside := func(j int32) bool { return j < 0 || int(j) >= d.Features }
		if d.Classes[s.Class] != s.Label || slices.ContainsFunc(s.Values, unsound) || !slices.IsSorted(s.Indices) || slices.ContainsFunc(s.Indices, outside) {
			return fmt.Errorf("unsound sample %+v", s)
		}
		return nil
	}))
	equal(t, "digest and values", []any{h.Sum(), values}, []any{d.Digest, d.Values})
}

func BenchmarkNumericCSV(b *testing.B) {
	for name, digits := range map[string]int{"6 decimals": 6, "17 digits": -1} {
		random := rand.New(rand.NewPCG(1, 2))
		file := generate("", 100_000, func(i int) string {
			var row []byte
			for range 50 {
				row = append(strconv.AppendFloat(row, random.NormFloat64(), 'f', digits, 64), ',')
			}
			return string(row) + strconv.Itoa(i%2)
		})
		e := mustPrepare(b, file, "").Encoding
		b.Run("Prepare/"+name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				check(b, mustPrepare(b, file, "").Close())
			}
		})
		b.Run("Apply/"+name, func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				src, err := open(b, "-", file, ReadOptions{})
				check(b, err)
				_, err = e.Apply(b.Context(), src, false, func(*Sample) error { return nil })
				check(b, err)
			}
		})
	}
}
