package model_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/datasettest"
	"perceptrail/internal/dataset/text"
	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/model"
)

// alphabets are ranges of code points that are cased, combine, compose, decompose or are new to Unicode.
var alphabets = [][2]rune{
	{'a', 'e'},
	{'A', 'E'},
	{'0', '2'},
	{1, 0x17f},
	{0x300, 0x36f},
	{0x370, 0x58f},
	{0x600, 0x6ff},
	{0x890, 0x97f},
	{0xb80, 0xbff},
	{0xe00, 0xfff},
	{0x10a0, 0x11ff},
	{0x1ab0, 0x1aff},
	{0x1dc0, 0x24ff},
	{0x3000, 0x33ff},
	{0x4e00, 0x4e05},
	{0xac00, 0xac40},
	{0xf900, 0xffff},
	{0x10400, 0x107ff},
	{0x1d100, 0x1d7ff},
	{0x1e000, 0x1e08f},
	{0x1f100, 0x1faff},
	{1, unicode.MaxRune},
}

var awkwardTexts = []string{
	"İIıi", "ΟΔΟΣ", "Straße", "\u212a", "NA", "007", "1.50", "TRUE", "<", "[<ab>]", `"a",{b}\`, "NULL x", "\u1100\u1161\u11a7\u11a8", "e\u034f\u0301",
	"a" + strings.Repeat("\u0316\u0301", 20), "\u1100" + strings.Repeat("\u1161", 35), strings.Repeat("é", 64), strings.Repeat("é", 65), "\u200d",
}

// randomText draws most words from a few hundred, so that new rows share terms with the training rows.
func randomText(r *rand.Rand, _ bool) string {
	var b strings.Builder
	for range 1 + r.IntN(8) {
		word := rand.New(rand.NewPCG(r.Uint64N(200), r.Uint64()*uint64(r.IntN(5)/4)))
		if word.IntN(6) == 0 {
			b.WriteString(awkwardTexts[word.IntN(len(awkwardTexts))])
		} else {
			for range 1 + word.IntN(6) {
				alphabet := alphabets[word.IntN(len(alphabets))]
				b.WriteRune(alphabet[0] + word.Int32N(alphabet[1]-alphabet[0]+1))
			}
		}
		b.WriteString([]string{" ", " ", "\n", ""}[r.IntN(4)])
	}
	return b.String()
}

func textTable(seed int) *table {
	prose := generator{kind: dataset.KindText, sqlType: "text", cell: respelled(randomText), gaps: []string{"", "n/a"}}
	return &table{
		random: rand.New(rand.NewPCG(uint64(seed), 2)), classes: 2 + seed%2,
		columns: []generator{prose, generators[0], prose}, names: []string{"subject", "size", "body"},
		options: dataset.Options{ID: "id", Label: "y", Missing: dataset.MissingMean, Text: []string{"subject", "body"}},
	}
}

func TestGoAndSQLAgreeOnRandomText(t *testing.T) {
	t.Parallel()
	// Turkish lowers I to a dotless ı, and no ICU locale sorts by bytes.
	for name, locale := range map[string]string{"C": "LOCALE 'C'", "ICU": "LOCALE 'C' LOCALE_PROVIDER icu ICU_LOCALE 'tr-TR'"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := dbtest.InLocale(t, locale)
			lab := jobstest.New(t, url)
			for seed := range 2 {
				tb := textTable(seed)
				m, rows := tb.train(t, lab, settingsFor(0, 2)), tb.rows(200, true)
				tb.store(t, lab.DB, rows)
				want, err := predictInGo(t, m, csvFile(t, rows))
				check(t, err)
				call := fmt.Sprintf("_row(%d, to_jsonb(raw))", m.Job.ID)
				for i, got := range predictInSQL(t, lab.DB, "perceptron.predict"+call, "perceptron.score"+call) {
					if got != want[i] {
						t.Fatalf("seed %d, row %+q: SQL gave %v, and Go %v", seed, rows[i+1], got, want[i])
					}
				}
			}

			// The first and last character of every span, between two letters.
			session := dbtest.Connect(t, url)
			var edges []rune
			for _, start := range dbtest.Value[[]rune](session, `SELECT perceptron.span_starts()`)[1:] {
				edges = append(edges, 'x', start-1, 'x', start)
			}
			datasettest.Equal(t, "tokens", dbtest.Value[[]string](session, `SELECT perceptron.tokens($1)`, string(edges)),
				strings.Fields(string(new(text.Splitter).Tokens([]byte(string(edges))))))
		})
	}
}

func TestTheVocabularyIsExportedGuardedAndDeleted(t *testing.T) {
	t.Parallel()
	url := dbtest.New(t)
	lab, session := jobstest.New(t, url), dbtest.Connect(t, url)
	job := lab.Train("review,y\nthe soup was good,yes\nthe soup was cold,no\na good warm meal,yes\n", db.Arguments{})
	m, err := model.Load(t.Context(), lab.DB, fmt.Sprint(job.ID))
	check(t, err)

	datasettest.Equal(t, "explained", dbtest.Values[string](session,
		`SELECT feature FROM perceptron.explain_row($1::bigint, '{"review": "WAS cold"}') WHERE feature IS NOT NULL`, job.ID),
		[]string{"review:[<col]", "review:[<was]", "review:[cold]", "review:[old>]", "review:[was>]", "review:cold", "review:was", "review:was cold"})
	session.Refuses("limit of 4 MiB", `SELECT perceptron.predict_row($1::bigint, jsonb_build_object('review', repeat('x', $2)))`, job.ID, text.MaxBytes+1)

	exported, err := m.JSON()
	check(t, err)
	var doc struct{ Vocabularies map[string]*text.Vocabulary }
	check(t, json.Unmarshal(exported, &doc))
	datasettest.Equal(t, "exported", []any{doc.Vocabularies["review"].Digest(), slices.Contains(doc.Vocabularies["review"].Terms, "warm meal")},
		[]any{m.Encoding.Columns[0].VocabularyDigest, true})
	_, _, err = m.SQL(m.Samples(t.Context(), lab.DB, m.Dataset))
	message, hint := db.Describe(err)
	datasettest.Contains(t, message+hint, `"review" is text … predict_row`)

	for _, change := range []string{"idf[1] = idf[1] + 1", "terms[2] = terms[2] || 'x'", "feature = feature + 1", "first_term = first_term || 'x'"} {
		session.Refuses("audit trail", `UPDATE perceptron.vocabularies SET `+change)
		session.Exec(`CREATE TEMP TABLE saved AS TABLE perceptron.vocabularies; ALTER TABLE perceptron.vocabularies DISABLE TRIGGER guard;
			UPDATE perceptron.vocabularies SET ` + change)
		_, err = model.Load(t.Context(), lab.DB, fmt.Sprint(job.ID))
		datasettest.Contains(t, fmt.Sprint(err), "the vocabulary … does not give its digest")
		session.Exec(`DELETE FROM perceptron.vocabularies; INSERT INTO perceptron.vocabularies TABLE saved; DROP TABLE saved;
			ALTER TABLE perceptron.vocabularies ENABLE TRIGGER guard`)
	}
	session.Exec(`SELECT perceptron.delete_dataset($1, cascade => true)`, m.Dataset.Ref())
	datasettest.Equal(t, "rows left", dbtest.Value[int](session, `SELECT count(*) FROM perceptron.vocabularies`), 0)
}
