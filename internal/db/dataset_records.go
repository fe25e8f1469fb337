package db

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/text"
)

// DatasetRecord is what an archive holds of a dataset beside its samples.
type DatasetRecord struct {
	Row JSONRow `json:"dataset"`
	// Vocabularies has one for each text column, in order.
	Vocabularies []*text.Vocabulary `json:"vocabularies,omitempty"`
}

// DatasetRecord returns a dataset's record.
func (db *DB) DatasetRecord(ctx context.Context, id int64) (r DatasetRecord, err error) {
	encoding, err := db.Encoding(ctx, id)
	if err != nil {
		return r, err
	}
	for _, c := range encoding.TextColumns() {
		r.Vocabularies = append(r.Vocabularies, c.Vocabulary)
	}
	rows, err := jsonRows(ctx, db.pool, nil, `SELECT * FROM `+datasetByID, id)
	if err != nil {
		return r, err
	} else if len(rows) == 0 {
		return r, errors.New("the dataset has been deleted")
	}
	r.Row = rows[0]
	return r, nil
}

// Details returns the dataset's row.
func (r *DatasetRecord) Details() (*DatasetDetails, error) {
	rows, err := decodeRows[DatasetDetails]("datasets", r.Row)
	if err != nil {
		return nil, err
	}
	return &rows[0], nil
}

// Encoding returns the encoding of d, which Details returned, with its vocabularies. It returns
// a *DamageError unless those have their digests, and the encoding gives the dataset's feature names.
func (r *DatasetRecord) Encoding(d *DatasetDetails) (*dataset.Encoding, error) {
	var e dataset.Encoding
	if json.Unmarshal(d.Encoding, &e) != nil || len(e.TextColumns()) != len(r.Vocabularies) {
		return nil, Damaged("dataset %s is damaged: %v", d.Ref(), dataset.ErrBadEncoding)
	}
	for i, c := range e.TextColumns() {
		if err := setVocabulary(d.ID, c, r.Vocabularies[i]); err != nil {
			return nil, err
		}
	}
	if !slices.Equal(e.FeatureNames(), d.FeatureNames) {
		return nil, Damaged("dataset %s is damaged: %v", d.Ref(), dataset.ErrBadEncoding)
	}
	return &e, nil
}
