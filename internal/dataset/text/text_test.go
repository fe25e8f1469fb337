package text

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/unicode/norm"
)

func equal(t *testing.T, what string, got, want any, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func fit(t *testing.T, limit int, texts ...string) Fitted {
	fitted, err := Fit(limit, MaxRemembered, func(add func([]byte)) error {
		for _, text := range texts {
			add([]byte(text))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return fitted
}

// Stored models would predict differently with another table.
func TestTheTableOfCharactersNeverChanges(t *testing.T) {
	equal(t, "its hash", fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, spans))), "bdfbf5a9029b290d9e33341d629a4d53a206f1d2ac8a97c8e79d3334897cbec6")
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		"Don't STOP, it's 5pm!":  "don ' t stop , it ' s 5pm ! ",
		"ＡＢＣ\u3000ﬁn²":           "abc fin2 ",
		"CAFE\u0301 Ὀδός İz":     "café ὀδός iz ",
		"很好吃ok，ｶﾞム":              "很 好 吃 ok , ガ ム ",
		"नमस्ते। 한글":             "नमस्ते । 한글 ",
		"co\u00adop\u200bx\x1by": "coop x y ",
		"👍\ufe0f🫠a\U000e0fffb":   "👍 🫠 ab ",
		"\u200d \t":              "",
	} {
		equal(t, text, string(new(Splitter).Tokens([]byte(text))), want)
	}
}

func TestTerms(t *testing.T) {
	terms := func(text string) (all []string) {
		new(Splitter).Terms([]byte(text), func(term []byte) { all = append(all, string(term)) })
		return all
	}
	equal(t, "terms", terms("My café?"), []string{"my", "[<my>]", "café", "my café", "[<caf]", "[café]", "[afé>]", "?", "café ?"})
	equal(t, "around a long token", slices.Compact(terms("a "+strings.Repeat("é", maxTokenLength+1)+" b")), []string{"a", "[<ééé]", "[éééé]", "[ééé>]", "b"})
}

func TestUnlimitedNFKC(t *testing.T) {
	r, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aeoﬁ\u0301\u0302\u0323\u0316\u031b\u0344\u1100\u1161\u11a8\u0bc6\u0bbe\u0f73ｶﾞệ")
	for range 5000 {
		text := make([]rune, r.IntN(10))
		for i := range text {
			text[i] = alphabet[r.IntN(len(alphabet))]
		}
		equal(t, string(text), string(unlimitedNFKC([]byte(string(text)))), norm.NFKC.String(string(text)))
	}
	below := strings.Repeat("\u0316", 40)
	equal(t, "past 30 marks", string(new(Splitter).Tokens([]byte("A"+below+"\u0301"))), "á"+below+" ")
}

func TestValues(t *testing.T) {
	fitted, near := fit(t, 100, "a a b", "a", ""), cmpopts.EquateApprox(1e-15, 0)
	common, rare := math.Log(4.0/3)+1, math.Log(2)+1
	equal(t, "terms", fitted.Vocabulary.Terms, []string{"a", "a a", "a b", "b"})
	equal(t, "idf", append(fitted.Vocabulary.IDF, fitted.UnseenIDF), []float64{common, rare, rare, rare, rare}, near)

	// "z" and "a z" are unseen.
	positions, values := NewEncoder(fitted.Vocabulary, fitted.UnseenIDF).Encode([]byte("a a z"))
	length := math.Sqrt(2*common*common + 3*rare*rare)
	equal(t, "positions", positions, []int32{0, 1})
	equal(t, "values", values, []float64{math.Sqrt2 * common / length, rare / length}, near)
}

func TestRememberedTextsEncodeLikeTheTextsThemselves(t *testing.T) {
	texts := []string{"international internationally, international", "", "很好吃 ok OK", "internal b a"}
	fitted := fit(t, 100, texts...)
	equal(t, "sorted", slices.IsSorted(fitted.Vocabulary.Terms), true)
	for i, text := range texts {
		positions, values := NewEncoder(fitted.Vocabulary, fitted.UnseenIDF).Encode([]byte(text))
		remembered, rememberedValues := NewEncoder(fitted.Vocabulary, fitted.UnseenIDF).EncodeTerms(fitted.Texts[i], 0)
		equal(t, text, []any{remembered, rememberedValues}, []any{positions, values})
	}
	equal(t, "with terms left out", fit(t, 20, texts...).Texts, [][]int32(nil))
}

func TestAFullVocabularyKeepsTheCommonestTermsWithTheirTrueIDF(t *testing.T) {
	texts := []string{"x"} // It is forgotten before it becomes common.
	for r := '一'; r < '一'+200; r++ {
		texts = append([]string{string(r), "y"}, append(texts, string(r+500), "y")...)
	}
	texts = append(texts, slices.Repeat([]string{"x"}, 20)...)
	whole, cut := fit(t, 1000, texts...), fit(t, 2, texts...)
	equal(t, "left out", []bool{whole.LeftOut, cut.LeftOut}, []bool{false, true})
	equal(t, "terms", cut.Vocabulary.Terms, []string{"x", "y"})
	equal(t, "idf", cut.Vocabulary.IDF, whole.Vocabulary.IDF[:2])
}

func TestExtendedKeepsTheOldIDF(t *testing.T) {
	old := &Vocabulary{Terms: []string{"b", "d"}, IDF: []float64{1, 2}}
	both := old.Extended(&Vocabulary{Terms: []string{"a", "b", "e"}, IDF: []float64{5, 6, 7}})
	equal(t, "terms", both.Terms, []string{"a", "b", "d", "e"})
	equal(t, "idf", both.IDF, []float64{5, 1, 2, 7})
}
