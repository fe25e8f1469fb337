package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/text"
	"perceptrail/internal/db/pgcopy"
)

// termsPerPage is how many terms a row of vocabularies holds. With a row for each term, the index
// would take most of the time of a small import.
const termsPerPage = 64

func copyVocabularies(ctx context.Context, tx pgx.Tx, e *dataset.Encoding) error {
	columns := e.TextColumns()
	if columns == nil {
		return nil
	}
	stream := pgcopy.Start(ctx, tx.Conn().PgConn(), `perceptron.vocabularies (column_feature, feature, first_term, terms, idf)`)
	defer stream.Abort()
	rows := pgcopy.NewChunk()
	for _, c := range columns {
		v := c.Vocabulary
		for start := 0; start < len(v.Terms); start += termsPerPage {
			end := min(start+termsPerPage, len(v.Terms))
			*rows = rows.Row(5).Int32(int32(c.Feature)).Int32(int32(c.Feature + start)).Text(v.Terms[start]).Texts(v.Terms[start:end]).Floats(v.IDF[start:end])
			if rows.Full() {
				var err error
				if rows, err = stream.Send(rows); err != nil {
					return err
				}
			}
		}
	}
	return stream.Finish(rows)
}

// loadVocabularies gives the text columns of a dataset's encoding their terms. It returns a
// *DamageError unless those have the encoding's digest, and SQL would find each at its feature.
func loadVocabularies(ctx context.Context, q querier, datasetID int64, e *dataset.Encoding) error {
	for _, c := range e.TextColumns() {
		var page struct {
			feature int
			first   string
			terms   []string
			idf     []float64
		}
		v, sound := &text.Vocabulary{}, true
		rows, _ := q.Query(ctx, `
			SELECT feature, first_term, terms, idf FROM perceptron.vocabularies
			WHERE dataset_id = $1 AND column_feature = $2 ORDER BY first_term`, datasetID, c.Feature)
		_, err := pgx.ForEachRow(rows, []any{&page.feature, &page.first, &page.terms, &page.idf}, func() error {
			sound = sound && page.feature == c.Feature+len(v.Terms) && len(page.terms) == len(page.idf) && len(page.terms) > 0 && page.terms[0] == page.first
			v.Terms, v.IDF = append(v.Terms, page.terms...), append(v.IDF, page.idf...)
			return nil
		})
		if err != nil {
			return asDamage("vocabularies", err)
		}
		if !sound {
			v = nil
		}
		if err := setVocabulary(datasetID, c, v); err != nil {
			return err
		}
	}
	return nil
}

// setVocabulary gives a text column its terms, or returns a *DamageError if they are not its own.
func setVocabulary(datasetID int64, c *dataset.Column, v *text.Vocabulary) error {
	if v == nil || len(v.Terms) != c.Terms || len(v.IDF) != c.Terms || v.Digest() != c.VocabularyDigest {
		return Damaged("dataset %d is damaged: the vocabulary of column %q does not give its digest", datasetID, c.Name)
	}
	c.Vocabulary = v
	return nil
}
